"""Answers a question about one position or one game, by table lookups alone."""
