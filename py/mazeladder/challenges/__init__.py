"""The puzzles that earn stars: two trails, and a maze and a ladder for each day."""
