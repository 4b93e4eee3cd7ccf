"""A class or a game that other devices join."""
