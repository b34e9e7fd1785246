"""Each format, read into rows of text."""
