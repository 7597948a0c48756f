"""From a user's file to text, and from text to a table. It knows nothing of words or mazes."""
