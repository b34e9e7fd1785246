"""Reads and replays the games in a file's rows, once its layout is known."""
