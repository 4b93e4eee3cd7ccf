"""Exact odds, by following every roll and card. `walk.Walk` is the way in."""
