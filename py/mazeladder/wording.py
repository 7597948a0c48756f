"""Small helpers for sentences."""


def counted(number: int, noun: str) -> str:
    """Such as "1 wall" or "2,400 walls"."""
    return f"{number:,} {noun if number == 1 else noun + 's'}"
