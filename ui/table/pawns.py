"""The former home of `ui.kit.pawns`."""

from ui.kit.pawns import paint_pawn

__all__ = ["paint_pawn"]
