"""All that `analyze`, `grade` and `export` do with files.

`rows` turns bytes into rows, `layout` finds which column holds what, and `batch` works out the
results under that layout.
"""
