"""Which columns hold what, judged from the first rows."""
