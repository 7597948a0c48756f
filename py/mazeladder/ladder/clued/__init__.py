"""Clue ladders: each rung says what to do and gives a clue, and so has one answer."""
