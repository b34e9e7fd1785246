"""Answers many positions at once, with NumPy."""
