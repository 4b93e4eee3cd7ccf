"""The rules of the trading game. `turn.apply` is the way in."""
