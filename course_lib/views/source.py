"""The library's real source, shown in a lesson."""

from collections.abc import Callable
from typing import Any

from IPython.display import Markdown

from ..search.listings import listing_of, source_of


def show_source(*definitions: Callable[..., Any]) -> Markdown:
    """Show the source of functions or classes. For one of our searches, show its algorithm."""
    shown = [each for given in definitions for each in listing_of(given) or [given]]
    code = "\n\n".join(map(source_of, dict.fromkeys(shown)))
    return Markdown(f"````python\n{code}````")
