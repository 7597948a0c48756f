"""Choosing puzzles, and laying them out as sheets and answer keys."""
