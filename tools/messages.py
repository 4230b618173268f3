"""Gather the course's messages: `python tools/messages.py FOLDER`.

Writes FOLDER/messages.pot, from which a translation starts, and FOLDER/el.po, a pseudo-language
that swaps every letter for a Greek one. To see the course in it, set SEARCH_COURSE_LOCALE=FOLDER
and SEARCH_COURSE_LANG=el. Any English that still shows has not gone through `say`.
"""

import re
import sys
from collections.abc import Iterator
from contextlib import redirect_stderr
from io import StringIO
from pathlib import Path
from string import ascii_lowercase

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from course_lib.core.messages import PLACEHOLDER

PACKAGE = Path(__file__).resolve().parents[1] / "course_lib"
KEYWORDS = {"say": ((1, "c"), 2), "say_count": ((1, "c"), 2, 3)}
READERS = [("**.py", "python"), ("**/templates/**", "jinja2.ext:babel_extract")]
PSEUDO = "el"  # A real code, so that Babel has numbers, lists and plurals for it.
GREEK = "αβψδεφγηιξκλμνοπϙρστθωςχυζ"
LETTERS = str.maketrans(ascii_lowercase + ascii_lowercase.upper(), GREEK + GREEK.upper())
# What a translator leaves alone: placeholders, code, options, tags and the targets of links.
KEPT = re.compile(
    rf"{PLACEHOLDER.pattern}|`[^`]*`|[\w-]*\.(?:csv|json|ipynb|py|html|zip|xlsx)\b|--[\w-]+|</?\w[^>]*>|\]\([^)]*\)|\$[^$]*\$|%\(\w+\)s"
)


def messages() -> Iterator[tuple[str, str | tuple[str, str], tuple[str, int]]]:
    """Each use of a message: its id, its English, and its file and line."""
    options = {"**/templates/**": {"silent": "false"}}
    # Babel warns of every f-string in a call, though here they are only ever values.
    with redirect_stderr(StringIO()):
        found = list(extract_from_dir(PACKAGE, READERS, options, KEYWORDS))
    for file, line, english, _, id_ in found:
        yield id_, english, (file, line)


def catalogue(locale: str | None = None) -> Catalog:
    found = Catalog(locale=locale, project="search-course", fuzzy=False)
    for id_, english, place in messages():
        found.add(english, locations=[place], context=id_)
    return found


def in_greek_letters(text: str) -> str:
    pieces, end = [], 0
    for kept in KEPT.finditer(text):
        pieces += [text[end : kept.start()].translate(LETTERS), kept[0]]
        end = kept.end()
    return "".join(pieces) + text[end:].translate(LETTERS)


def write_catalogues(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    pseudo = catalogue(PSEUDO)
    with (folder / "messages.pot").open("wb") as file:
        write_po(file, catalogue())
    for message in pseudo:
        if message.pluralizable:
            message.string = tuple(map(in_greek_letters, message.id))
        elif message.id:
            message.string = in_greek_letters(message.id)
    with (folder / f"{PSEUDO}.po").open("wb") as file:
        write_po(file, pseudo)


if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1].startswith("-"):
        sys.exit(__doc__)
    write_catalogues(Path(sys.argv[1]))
