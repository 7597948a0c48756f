"""Word ladders: from one word to another, changing one letter a step."""
