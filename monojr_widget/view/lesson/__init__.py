"""A lesson's words and pictures, for its page and its worksheet."""
