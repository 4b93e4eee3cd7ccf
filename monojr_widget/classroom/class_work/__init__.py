"""A class's hand-ins: who is who, their marks, and their rolls together."""
