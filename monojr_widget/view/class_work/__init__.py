"""A class's work, for its teacher and her projector."""
