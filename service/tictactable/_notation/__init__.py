"""Reads boards and moves as people write them."""
