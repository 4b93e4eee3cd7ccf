"""The rules of Monopoly Junior. `turn.apply` is the way in."""
