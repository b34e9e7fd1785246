"""Boards and moves as people spell them. Standard library only."""
