"""What Python's commonest errors mean. Python itself speaks only English."""

from mazeladder.messages import ENGLISH, Lazy, language_in_use

_GLOSSES: dict[type, Lazy] = {
    NameError: Lazy("That name has no value yet, or is misspelt."),
    IndexError: Lazy("There is nothing at that index."),
    KeyError: Lazy("The dictionary or set has no such key."),
    TypeError: Lazy("A value is of the wrong type, or a call has the wrong arguments."),
    AttributeError: Lazy("That value has no such attribute or method."),
    ValueError: Lazy("A value is of the right type, but cannot be used here."),
    ZeroDivisionError: Lazy("It divided by zero."),
    IndentationError: Lazy("The indentation is wrong."),
    SyntaxError: Lazy("Check the brackets, quotes and colons."),
}


def with_gloss(symptom: str, error: BaseException) -> str:
    gloss = next((_GLOSSES[kind] for kind in type(error).__mro__ if kind in _GLOSSES), None)
    return f"{symptom} {gloss}" if gloss and language_in_use() != ENGLISH else symptom
