"""Bots for the trading game. `choose.choose` is the way in."""
