"""Finding the pupils' names in a class list."""
