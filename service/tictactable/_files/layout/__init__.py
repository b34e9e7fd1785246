"""Works out which columns of a file hold what, from its first rows."""
