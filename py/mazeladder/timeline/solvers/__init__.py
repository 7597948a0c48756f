"""One narrator for each way of searching a maze or a list of words."""
