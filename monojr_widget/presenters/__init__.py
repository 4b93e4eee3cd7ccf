"""Python's side of a screen, for any host: it answers messages, and knows nothing of Jupyter."""
