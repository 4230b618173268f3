"""The file that `--gradebook` names: a Canvas gradebook, a Moodle worksheet or a class list."""

from pathlib import Path

from ...search import InputError
from ..spreadsheet import read_sheets
from . import canvas, class_list, moodle
from .roster import Person, Roster

__all__ = ["Person", "Roster", "read_roster"]


def read_roster(
    path: Path, assignment: str, column: str | None = None, encoding: str | None = None
) -> Roster:
    """`column` names the one to fill, where there is one to fill."""
    kinds = (canvas.is_header, moodle.is_header, class_list.is_header)
    sheets = read_sheets(path, lambda *rows: any(kind(*rows) for kind in kinds), encoding)
    if not sheets:
        bare = read_sheets(path, class_list.is_a_bare_row, encoding)[:1]
        sheets = [sheet for sheet in bare if sheet.header_line == 1]
    if not sheets:
        raise InputError(
            f'{path} is not a class list (with columns headed "id" and "name"), a Canvas gradebook '
            "(Student, ID, ..., Section, ...) or a Moodle grading worksheet (whose rows start with "
            'an identifier such as "Participant 12")'
        )
    if canvas.is_export(sheets[0]):
        return canvas.CanvasGradebook(sheets[0], assignment, column)
    if moodle.is_export(sheets[0]):
        return moodle.MoodleWorksheet(sheets[0], column)
    return class_list.read_class_list(sheets)
