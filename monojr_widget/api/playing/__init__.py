"""A game: playing it, replaying it, and what can be said of its moves."""
