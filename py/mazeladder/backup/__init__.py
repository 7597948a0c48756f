"""One file that holds all of a user's work, and putting it back without losing any."""
