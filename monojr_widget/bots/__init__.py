"""Built-in strategies. They are plain functions like the rules, and compile with them."""
