"""Files of fractions."""

import re

from ...core import say
from ...search import InputError
from ..unit_fractions import check_fraction
from .lines import error_at, numbered_lines


def read_fractions(text: str) -> list[tuple[int, tuple[int, int]]]:
    """Proper fractions, one a line, as they were written.

    >>> read_fractions("19 45\\n2/4")
    [(1, (19, 45)), (2, (2, 4))]
    """
    fractions = []
    for number, line in numbered_lines(
        text, say("reading.no_fraction", "The input holds no fraction.")
    ):
        match = re.fullmatch(r"\s*([-+]?[0-9]+)\s+([-+]?[0-9]+)\s*", line)
        if not match:
            shown = text.splitlines()[number - 1].strip()[:40]
            raise error_at(
                number,
                say(
                    "reading.not_a_fraction",
                    "{text} is not two whole numbers, such as 19 45 or 19/45.",
                    text=repr(shown),
                ),
            )
        if max(map(len, match.groups())) > 100:
            raise error_at(
                number,
                say(
                    "reading.too_many_digits",
                    "A number is too large: it may have at most 100 digits.",
                ),
            )
        a, b = map(int, match.groups())
        try:
            check_fraction(a, b)
        except InputError as error:
            raise error_at(number, error.args[0]) from None
        fractions.append((number, (a, b)))
    return fractions
