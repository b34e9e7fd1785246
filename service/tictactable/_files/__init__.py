"""The way of a file: `bytes`, `rows`, which `columns`, `results`, `output`."""
