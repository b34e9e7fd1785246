"""The work of `analyze`, `grade` and `export`: rows under a layout become results and scores."""
