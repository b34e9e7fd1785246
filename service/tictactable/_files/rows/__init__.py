"""Turns bytes into rows, and rows into bytes. It knows nothing of the game.

A file goes through `source` (bytes and text), `formats` (sheets of rows), `header` and
`row_table` (the rows that hold data). Results come out through `writers`.
"""
