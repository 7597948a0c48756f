"""Words and their letters; lists of them, their graph, and clues."""
