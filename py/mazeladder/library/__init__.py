"""The library. `mazeladder/__init__.py` says which of its names are public."""
