"""Many games, interpreted or compiled. Both engines run the same loop over the same rules."""
