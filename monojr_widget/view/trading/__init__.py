"""How the trading game looks and reads."""
