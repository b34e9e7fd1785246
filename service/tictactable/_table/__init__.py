"""Solves a game into a table, and stores, finds and reads that table."""
