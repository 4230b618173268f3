"""Take the solutions out of a cell's text, reading the markers as nbgrader does.

nbgrader itself is an optional extra, so the course cannot leave this to it.
"""

import re
from textwrap import indent

STUB = "# YOUR CODE HERE\nraise NotImplementedError()"
MARKER = re.compile(r"(?:BEGIN|END) (?:SOLUTION|HIDDEN TESTS|MARK SCHEME)")
_SOLUTION = re.compile(
    r"^(?P<indent>[ \t]*).*BEGIN SOLUTION.*\n(?P<code>(?:.*\n)*?).*END SOLUTION.*$", re.MULTILINE
)
_HIDDEN = re.compile(
    r"^.*BEGIN (HIDDEN TESTS|MARK SCHEME).*\n(?:.*\n)*?.*END \1.*\n?", re.MULTILINE
)


def without_solutions(source: str, stub: str = STUB) -> str:
    """With `stub` in place of each solution, and with no hidden tests or mark schemes."""
    return _SOLUTION.sub(lambda found: indent(stub, found["indent"]), _HIDDEN.sub("", source))


def without_markers(source: str) -> str:
    """As a student would have written it."""
    return _SOLUTION.sub(lambda found: found["code"].removesuffix("\n"), source).rstrip()


def has_a_solution(source: str) -> bool:
    return bool(_SOLUTION.search(source))
