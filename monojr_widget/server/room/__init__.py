"""A room: who belongs to it, who is connected, and who may come in."""
