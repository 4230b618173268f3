"""Names, reduced to what stays the same however they are typed."""

from functools import cache
from itertools import groupby
from unicodedata import category, combining, east_asian_width, normalize

Words = tuple[str, ...]
_STROKES = str.maketrans("łøđıŁØĐ", "lodiLOD")  # Unicode does not take these letters apart.


def words(text: str) -> Words:
    """
    >>> words("CS2301张三_O'Neil")
    ('cs', '2301', '张三', 'o', 'neil')
    """
    runs = groupby(normalize("NFKC", text).casefold(), _kind)
    return tuple("".join(run) for kind, run in runs if kind)


def squashed(text: str) -> str:
    return "".join(words(text))


def unaccented(text: str) -> str:
    """
    >>> unaccented("Zoë Nguyễn")
    'Zoe Nguyen'
    """
    marked = normalize("NFD", text).translate(_STROKES)
    return normalize("NFC", "".join(c for c in marked if not (combining(c) and c < "\u0370")))


def is_unspaced(word: str) -> bool:
    """Whether it is in a script, such as Chinese, that puts no spaces between words."""
    return _kind(word[0]) == "wide"


@cache
def _kind(character: str) -> str:
    if category(character)[0] in "LM":
        return "wide" if east_asian_width(character) == "W" else "letter"
    return "digit" if category(character)[0] == "N" else ""
