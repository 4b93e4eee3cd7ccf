"""Bots for Junior. `choose.choose` is the way in."""
