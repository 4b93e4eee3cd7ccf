"""How long a board takes to show a move, in milliseconds. A server's bots wait for as long."""

LENGTHS = {
    "roll": 650,
    "hop": 240,
    "slide": 800,
    "card": 1500,
    "pay": 950,
    "place": 550,
    "say": 800,
    "tick": 150,
}
LONGEST_WALK = 1900
BOT_THINKS = 550
PACES = {"slow": 1.7, "normal": 1, "fast": 0.4, "instant": 0}  # what each length is multiplied by
