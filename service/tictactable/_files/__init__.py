"""Reads files of positions and games, and writes results.

A file goes through `source` (bytes and text), `formats` (rows), `layout` (which columns hold what)
and `analysis`, and comes out through `writers`.
"""
