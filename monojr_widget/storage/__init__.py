"""Autosave, for a game, a lab and a quiz alike."""
