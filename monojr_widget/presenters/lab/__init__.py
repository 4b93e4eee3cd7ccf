"""The dice lab, and its Class step."""
