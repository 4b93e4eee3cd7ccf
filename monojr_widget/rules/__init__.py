"""The rules of each game, written once. No randomness, clock, text or I/O."""
