"""A progress bar for whoever is watching, and nothing in a pipe or a log."""

import sys
from typing import Any


def is_in_a_notebook() -> bool:
    """A program may have imported ipykernel without being a kernel."""
    ipython = sys.modules.get("IPython")
    return hasattr(ipython and ipython.get_ipython(), "kernel")


def is_watched() -> bool:
    """Whether this is a notebook or a terminal."""
    return is_in_a_notebook() or sys.stderr.isatty()


def progress_bar(*arguments: Any, **options: Any) -> Any:
    """A tqdm bar that leaves no trace when it is closed."""
    from tqdm import tqdm  # Most work ends long before it is needed.

    in_notebook = is_in_a_notebook() and not sys.stderr.isatty()
    file: Any = _NotebookLine() if in_notebook else sys.stderr
    return tqdm(*arguments, file=file, leave=False, disable=not is_watched(), **options)


class _NotebookLine:
    """One output that is rewritten in place. Standard error would look like a fault there."""

    encoding = "utf-8"

    def __init__(self) -> None:
        self._handle: Any = None

    def write(self, text: str) -> None:
        from IPython.display import display

        line = {"text/plain": text.strip()}
        if self._handle is not None:
            self._handle.update(line, raw=True)
        elif line["text/plain"]:
            self._handle = display(line, raw=True, display_id=True)
