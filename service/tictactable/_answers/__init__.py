"""From a question to its answer, by lookups alone."""
