"""Finds which columns of a file hold what. It acts only on what the user or the file says.

`settling` runs the four steps of docs/reference/layouts.md: `naming` with `agents`, `replaying`,
`conventions` and `unread`. When they stop, `advisor` tries each answer to their question.
"""
