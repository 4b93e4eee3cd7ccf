"""What every game shares: moves, events, dice, decks, luck, the ring, turns and money."""
