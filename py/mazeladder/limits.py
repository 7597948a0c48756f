"""How large anything may be. Past a limit, the refusal is immediate and names it."""

FEWEST_CELLS = 2
MOST_SQUARE_CELLS = 1_000_000
LONGEST_SIDE = 2_000
LONGEST_SEED = 200
LONGEST_LINK = 16_000
LARGEST_FILE = 20_000_000
MOST_WORDS = 1_000_000
