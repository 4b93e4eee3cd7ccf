"""Trading editions: `board` is what the rules read, and `schema` makes it from a file."""
