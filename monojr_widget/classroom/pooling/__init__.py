"""A class's rolls, read from wherever people keep them."""
