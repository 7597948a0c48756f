"""Which puzzles go in a set."""
