"""Moodle's grading worksheet. Its headers are translated, so columns are known by their cells."""

import re
from collections.abc import Mapping

from ...core import say
from ...search import InputError
from ..name_words import squashed
from ..spreadsheet import Sheet, defused, read_number, to_csv
from . import class_list
from .roster import Export, Person, with_logins

PARTICIPANT = re.compile(r"\D+?(\d+)\s*")  # "Participant 12", in any language
REMARK = re.compile(r"\s[-–—]\s")  # "Submitted for grading - 2 hours late - Graded"
DATE = re.compile(r"\d{4}|\d:\d\d")
# "Draft (not submitted)" is the one status with brackets, in each translation that was checked.
DRAFT = re.compile(r"[(（].+[)）]")
STATUS = {"status", "statut", "estado", "stato", "状态", "狀態", "ステータス", "статус", "상태"}


def is_header(header: list[str], first: list[str]) -> bool:
    if sum(map(bool, header)) < 5 or not first or PARTICIPANT.fullmatch(header[0]):
        return False
    return bool(PARTICIPANT.fullmatch(first[0]))


def is_export(sheet: Sheet) -> bool:
    """A class list may also start each row with something like "Participant 12"."""
    if not (sheet.rows and is_header(sheet.header, sheet.rows[0][1])):
        return False
    has_status = bool(STATUS & set(map(squashed, sheet.header)))
    if not class_list.is_header(sheet.header, []):
        return has_status or bool(_grade_columns(sheet))
    is_numbered = len(sheet.rows) == 1 or len({row[0] for _, row in sheet.rows}) > 1
    has_grades = class_list.id_column(sheet.header) != 0 or bool(_grade_columns(sheet))
    return has_status and is_numbered and has_grades


class MoodleWorksheet(Export):
    platform = "Moodle"
    title = say("roster.moodle", "Moodle worksheet")

    def __init__(self, sheet: Sheet, column: str | None) -> None:
        super().__init__(sheet)
        if column:
            headings = enumerate(sheet.header)
            found = [at for at, cell in headings if squashed(cell) == squashed(column)]
        else:
            found = _grade_columns(sheet)
        if not found or found[-1] + 1 == len(sheet.header):
            raise InputError(
                say(
                    "roster.no_grade_column",
                    "{place}: found no column of grades followed by the maximum grade. The "
                    "assignment must be marked in points, not on a scale; --column names the "
                    "column.",
                    place=sheet.place,
                )
            )
        self.column = found[-1]
        self.out_of = read_number(sheet.rows[0][1][self.column + 1])
        status_at = self._status_column()
        for line, row in sheet.rows:
            if not (match := PARTICIPANT.fullmatch(row[0])):
                raise sheet.error(
                    line,
                    say(
                        "roster.bad_moodle_id",
                        '"{cell}" is not an identifier such as "Participant 12"',
                        cell=row[0],
                    ),
                )
            name = row[1 if status_at > 1 else 0].strip()  # Blind marking leaves the names out.
            status, *remarks = REMARK.split(row[status_at])
            # "2 hours late". The only other remark with a number is the date of an extension.
            late = any(re.search(r"\d", remark) and not DATE.search(remark) for remark in remarks)
            aliases = with_logins(row[2:status_at])
            person = Person(name, match[1], row, aliases, late, bool(DRAFT.search(status)))
            self.add(person, sheet, line)

    def filled(self, marks: Mapping[str, str]) -> bytes:
        """The whole worksheet, since Moodle needs its dates to tell what was marked meanwhile."""
        rows = [self.sheet.header]
        for id_, person in self.people.items():
            # The last column is the teacher's own comment, and "-" is Moodle's "never".
            *typed, last = person.cells[: len(self.sheet.header)]
            row = [*(cell if cell == "-" else defused(cell) for cell in typed), last]
            row[self.column] = marks.get(id_, person.cells[self.column])
            rows.append(row)
        return to_csv(rows, self.sheet.delimiter)

    def _status_column(self) -> int:
        """Dates, a group and a marker may stand between it and the grade."""

        def likelihood(at: int) -> tuple[bool, bool, bool, int]:
            cells = [REMARK.split(row[at].strip()) for _, row in self.sheet.rows]
            is_words = all(
                cell[0].strip("-") and not re.search(r"[\d@]", cell[0]) for cell in cells
            )
            has_remarks = any(len(cell) > 1 or DRAFT.search(cell[0]) for cell in cells)
            return squashed(self.sheet.header[at]) in STATUS, is_words, has_remarks, at

        return max(range(1, self.column), key=likelihood, default=1)


def _grade_columns(sheet: Sheet) -> list[int]:
    """Those that hold only marks, and are followed by the same maximum in every row."""

    def holds_grades(at: int) -> bool:
        maxima = {read_number(row[at + 1]) for _, row in sheet.rows}
        marks = (row[at] for _, row in sheet.rows if row[at].strip())
        return len(maxima) == 1 and bool(maxima.pop()) and None not in map(read_number, marks)

    return list(filter(holds_grades, range(2, len(sheet.header) - 1)))
