"""Windows shells pass `*.py` on as it is, and leave the program to find the files."""

from glob import glob


def expand_wildcards(words: list[str]) -> list[str]:
    """Replace each word that has * or ? by the files it matches, if any, as other shells do."""
    return [match for word in words for match in _matches(word) or [word]]


def _matches(word: str) -> list[str]:
    if "*" not in word and "?" not in word:
        return []
    # A bracket is an ordinary character on Windows. Path.glob takes no absolute pattern.
    return sorted(glob(word.replace("[", "[[]")))  # noqa: PTH207
