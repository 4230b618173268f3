"""Text as numbered lines, whatever separates the words on them."""

from unicodedata import normalize

from ...core import Message, Text, say
from ...search import InputError

NO_BOARD = say("reading.no_board", "The input holds no board.")
SEPARATORS = str.maketrans(dict.fromkeys(",;|/⁄[]()\"'\ufeff\u200b\x1a", " "))


def numbered_lines(text: str, if_empty: Message) -> list[tuple[int, str]]:
    """The lines that hold anything, with every separator a space and full-width digits plain."""
    plain = normalize("NFKC", text.removeprefix("\ufeff")).translate(SEPARATORS)
    numbered = enumerate(plain.splitlines(), 1)
    lines = [(number, line) for number, line in numbered if line.strip()]
    if not lines:
        raise InputError(if_empty)
    return lines


def error_at(number: int, cause: Text) -> InputError:
    return InputError(at_line(number, cause))


def at_line(number: int, cause: Text) -> Message:
    return say("reading.at_line", "line {line}: {cause}", line=number, cause=cause)
