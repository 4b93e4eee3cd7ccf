"""What a position or a game means: odds, chains, money, win chances and review."""
