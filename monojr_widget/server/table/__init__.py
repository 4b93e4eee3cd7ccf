"""One game on several devices: who has each seat, and the bots, the clock and the saving."""
