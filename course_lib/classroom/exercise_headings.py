"""The cell that starts an exercise. Ours have the metadata `{"search_course": {"core": ...}}`."""

import re

from nbformat import NotebookNode

# The layout is the same in every language: "## ... 4: ...", and below it "label · 15 ... · 3 ...".
_NUMBER = re.compile(r"\A([^\d\n]*)\d+")
_LABEL = re.compile(r"\A(.*\n+)[^\d\n·]+ · ")
# A teacher's notebook needs no metadata, and is then known by these words.
_PLAIN_HEADING = "## Exercise"
_PLAIN_NUMBER = re.compile(rf"\A({_PLAIN_HEADING} )\d+")
_PLAIN_LABEL = re.compile(r"^\**Optional\** · ", re.MULTILINE)


def is_core(cell: NotebookNode) -> bool | None:
    """None for a cell whose metadata does not say."""
    core: bool | None = cell.metadata.get("search_course", {}).get("core")
    return core


def starts_an_exercise(cell: NotebookNode) -> bool:
    if cell.cell_type != "markdown":
        return False
    return is_core(cell) is not None or cell.source.startswith(_PLAIN_HEADING)


def renumber(cell: NotebookNode, number: int) -> None:
    pattern = _PLAIN_NUMBER if is_core(cell) is None else _NUMBER
    cell.source = pattern.sub(rf"\g<1>{number}", cell.source)


def remove_optional_label(cell: NotebookNode) -> None:
    if is_core(cell) is None:
        cell.source = _PLAIN_LABEL.sub("", cell.source)
    elif not is_core(cell):
        cell.source = _LABEL.sub(r"\1", cell.source)
