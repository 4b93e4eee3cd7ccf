"""Chances: distributions, odds and chains."""
