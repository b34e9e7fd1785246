"""From a question to its answer, by lookups alone: for a position, an array, a game or a bot."""
