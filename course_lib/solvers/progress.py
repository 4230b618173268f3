"""Progress through a batch, and printing its results while the bar is up."""

import sys
from collections.abc import Iterable
from functools import lru_cache
from shutil import get_terminal_size
from typing import TextIO, TypeVar, cast

from ..core import Text
from ..search.progress import is_watched, progress_bar

T = TypeVar("T")


def progress(
    items: Iterable[T], description: Text, total: int | None = None, delay: float = 0.5
) -> Iterable[T]:
    """Pass `items` through, counting them for whoever is watching after `delay` seconds."""
    if not is_watched():
        return items
    return cast(Iterable[T], progress_bar(items, str(description), total, unit="", delay=delay))


def print_above_progress(line: str) -> None:
    """Print a result. Where it shares a terminal with a bar, wipe that first; it draws again."""
    if _shares_a_terminal(sys.stdout, sys.stderr):
        print(f"\r{' ' * (get_terminal_size().columns - 1)}\r", end="", file=sys.stderr, flush=True)
    sys.stdout.write(f"{line}\n")


@lru_cache(maxsize=1)
def _shares_a_terminal(*streams: TextIO) -> bool:
    return all(stream.isatty() for stream in streams)
