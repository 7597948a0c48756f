"""One narrator for each way of making a maze."""
