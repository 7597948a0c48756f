"""Mazes: cells, the walls between them, and the passages that join them into chambers."""
