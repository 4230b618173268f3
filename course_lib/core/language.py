"""The language in use, and its translations. English needs neither gettext nor Babel."""

import io
import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gettext import NullTranslations

ENGLISH = "en"
# In the environment, so that the processes that draw a class's pages inherit them.
LANGUAGE, FOLDER = "SEARCH_COURSE_LANG", "SEARCH_COURSE_LOCALE"


def language() -> str:
    """A code such as "en" or "zh"."""
    return os.environ.get(LANGUAGE) or ENGLISH


@contextmanager
def use_language(code: str) -> Iterator[None]:
    """Show messages in this language for a while."""
    before, os.environ[LANGUAGE] = language(), code
    try:
        yield
    finally:
        os.environ[LANGUAGE] = before


def translations() -> "NullTranslations":
    """Those of the language in use, from `<code>.po` in the folder of translations."""
    folder = os.environ.get(FOLDER) or Path(__file__).parents[1] / "locale"
    return _load(Path(folder, f"{language()}.po"))


@cache
def _load(path: Path) -> "NullTranslations":
    from gettext import GNUTranslations

    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = io.BytesIO()
    write_mo(compiled, read_po(io.BytesIO(path.read_bytes())))
    return GNUTranslations(io.BytesIO(compiled.getvalue()))
