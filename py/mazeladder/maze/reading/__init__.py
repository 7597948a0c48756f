"""Reading a maze from a file: bytes to text, text to squares, and squares to a maze with ends."""
