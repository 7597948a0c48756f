"""Records an algorithm as it runs, as changes that the page can play both ways."""
