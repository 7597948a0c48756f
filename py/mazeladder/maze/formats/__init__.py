"""A maze as text, JSON and SVG, and read back from a file."""
