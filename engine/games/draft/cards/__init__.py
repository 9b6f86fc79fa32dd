"""Cards: what one holds, how it is worked out, and the pools to draft from."""
