"""Guess the regular inflections of an English word."""


def inflections(word: str) -> set[str]:
    """Return the word with its -s, -ed and -ing forms, some of which will not be real words."""
    forms = {word, word + "s"}
    if word.endswith(("s", "x", "z", "ch", "sh", "o")):
        forms.add(word + "es")
    if word.endswith("y"):
        forms |= {word[:-1] + ending for ending in ("ies", "ied", "ier", "iest")}
    stems = [word[:-1]] if word.endswith("e") else [word, word + word[-1]]
    return forms | {stem + ending for stem in stems for ending in ("ed", "ing")}
