"""How Junior looks and reads."""
