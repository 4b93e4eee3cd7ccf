"""The board: its actions, its topics and the New game form."""
