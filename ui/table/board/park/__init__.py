"""The pieces of the ballpark, which draw a plan and decide nothing."""
