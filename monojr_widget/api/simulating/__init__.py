"""Many games, and the estimates that come of them."""
