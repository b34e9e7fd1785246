"""Files of games: which layout a file has, the games in it, and their rows of results."""
