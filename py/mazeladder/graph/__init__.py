"""Algorithms on graphs. Nothing here knows of mazes or words."""
