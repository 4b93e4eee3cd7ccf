"""The public faces: thin classes that delegate, and add display."""
