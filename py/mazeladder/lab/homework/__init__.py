"""A class's answers, from the files that they hand in to a table of marks."""
