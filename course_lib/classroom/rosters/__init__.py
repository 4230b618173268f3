"""The file that `--gradebook` names: a Canvas gradebook, a Moodle worksheet or a class list."""

from pathlib import Path

from ...core import say
from ...search import InputError
from ..spreadsheet import read_sheets
from . import canvas, class_list, moodle
from .roster import Person, Roster

__all__ = ["Person", "Roster", "read_roster"]


def read_roster(
    path: Path, assignment: str, column: str | None = None, encoding: str | None = None
) -> Roster:
    """`column` names the one to fill, where there is one to fill."""
    kinds = (canvas.is_header, moodle.is_header)
    sheets = read_sheets(path, lambda *rows: any(kind(*rows) for kind in kinds), encoding)
    if sheets and canvas.is_export(sheets[0]):
        return canvas.CanvasGradebook(sheets[0], assignment, column)
    if sheets and moodle.is_export(sheets[0]):
        return moodle.MoodleWorksheet(sheets[0], column)
    if lists := class_list.sheets_in(path, encoding):
        return class_list.read_class_list(lists)
    raise InputError(
        say(
            "roster.unreadable",
            "{path} is not a class list that can be read, a Canvas gradebook or a Moodle grading "
            "worksheet. In a class list, give the column of ids the heading `id`, and the column "
            "of names the heading `name`.",
            path=path,
        )
    )
