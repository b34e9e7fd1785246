"""Judging play: a game, or a bot."""
