"""The one error that a user can cause."""


class InputError(ValueError):
    """Something a user gave is wrong. The text is the message that they see."""

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field  # The page shows the message beside this field's control.


class UnknownWordError(InputError):
    """An end of a ladder is not in the word list."""


def quoted(text: str, most: int = 40) -> str:
    """A user's text, made safe to put in a one-line message."""
    shown = "".join(char if char.isprintable() else " " for char in text[:most])
    return f"“{shown}…”" if len(text) > most else f"“{shown}”"
