"""The board as a Markov chain whose rows come from running the rules."""
