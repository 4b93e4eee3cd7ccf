"""A lesson in a room, as its teacher sees and paces it."""
