"""A book of mazes and ladders: its sections, choosing their puzzles, and its pages."""
