"""A game in progress: seats, the tree of moves, the cursor and notes; and the record format."""
