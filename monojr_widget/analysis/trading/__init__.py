"""What a choice in the trading game would do."""
