"""A book of mazes: its sections, choosing their mazes, and its pages."""
