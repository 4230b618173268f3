"""Text as numbered lines, whatever separates the words on them."""

from unicodedata import normalize

from ...search import InputError

SEPARATORS = str.maketrans(dict.fromkeys(",;|/⁄[]()\"'\ufeff\u200b\x1a", " "))


def numbered_lines(text: str, item: str) -> list[tuple[int, str]]:
    """The lines that hold anything, with every separator a space and full-width digits plain."""
    plain = normalize("NFKC", text.removeprefix("\ufeff")).translate(SEPARATORS)
    numbered = enumerate(plain.splitlines(), 1)
    lines = [(number, line) for number, line in numbered if line.strip()]
    if not lines:
        raise InputError(f"The input holds no {item}.")
    return lines


def fault(number: int, cause: str) -> InputError:
    return InputError(f"line {number}: {cause}")
