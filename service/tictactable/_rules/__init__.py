"""The rules: games, positions, spellings and errors. Standard library only, and no I/O."""
