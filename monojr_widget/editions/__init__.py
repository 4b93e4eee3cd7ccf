"""Boards, cards and options as TOML, and their checked loader."""
