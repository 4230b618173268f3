"""A gradebook exported from Canvas, and the file that its importer takes back."""

import re
from collections.abc import Mapping

from ...core import listed, say
from ...search import InputError
from ..name_words import squashed
from ..spreadsheet import Sheet, defused, read_number, to_csv
from .roster import Export, Person, with_logins

ASSIGNMENT = re.compile(r"(?P<title>.*) \(\d+\)")
LOGINS = ("sis user id", "sis login id", "integration id")
IDENTITY = ("student", "lastname", "firstname", "id", *LOGINS, "root account", "section")
EXCUSED, NOT_ASSIGNED = "EX", "N/A"


def is_header(header: list[str], first: list[str]) -> bool:
    names = [cell.strip().lower() for cell in header]
    return "id" in names[1:3] and "section" in names and names[0] in ("student", "lastname")


def is_export(sheet: Sheet) -> bool:
    """A class list may have the same three headings."""
    return is_header(sheet.header, []) and (bool(_titles(sheet)) or bool(_points_row(sheet)))


class CanvasGradebook(Export):
    platform = "Canvas"
    title = say("roster.canvas", "Canvas gradebook")

    def __init__(self, sheet: Sheet, assignment: str, column: str | None) -> None:
        super().__init__(sheet)
        header = [cell.strip().lower() for cell in sheet.header]
        self._id_at, self._points = header.index("id"), _points_row(sheet)
        self._identity = [at for at, name in enumerate(header) if name in IDENTITY]
        logins = [at for at, name in enumerate(header) if name in LOGINS]
        for line, row in sheet.rows:
            if (id_ := row[self._id_at].strip()).isdecimal():
                name = ", ".join(cell.strip() for cell in row[: self._id_at])
                aliases = with_logins([id_, *(row[at] for at in logins)])
                self.add(Person(name, id_, row, aliases), sheet, line)
            elif row is not self._points and (id_ or row[0].strip()):
                raise sheet.error(
                    line,
                    say(
                        "roster.bad_canvas_id",
                        'the ID "{id}" is not a number. Export the file again.',
                        id=id_,
                    ),
                )
        self.column = self._find_column(assignment, column)
        self.out_of = read_number(self._points[self.column]) if self._points else None

    def takes_a_mark(self, person: Person) -> bool:
        return person.cells[self.column].strip().upper() not in (EXCUSED, NOT_ASSIGNED)

    def filled(self, marks: Mapping[str, str]) -> bytes:
        """Canvas puts back every cell that it is sent, an empty one too, however old it is.

        So there is no other assignment here, and no row for a student whom we have not marked.
        """
        delimiter, decimal = ";," if self.sheet.delimiter == ";" else ",."
        columns = [*self._identity, self.column]
        rows = [[row[at] for at in columns] for row in (self.sheet.header, self._points) if row]
        for id_, person in self.people.items():
            if id_ in marks or not self.takes_a_mark(person):
                row = [person.cells[at] for at in columns]
                row[: self._id_at] = map(defused, row[: self._id_at])
                rows.append([*row[:-1], marks.get(id_, row[-1]).replace(".", decimal)])
        return to_csv(rows, delimiter)

    def _find_column(self, assignment: str, wanted: str | None) -> int:
        sheet, titles, name = self.sheet, _titles(self.sheet), squashed(wanted or assignment)
        found = [at for at, cell in enumerate(sheet.header) if name == squashed(cell)]
        found = found or [at for at, title in titles.items() if name == squashed(title)]
        if not found and not wanted and len(titles) == 1:
            # The only assignment there is, unless it already holds the marks of something else.
            rows = [person.cells for person in self.people.values()]
            found = [at for at in titles if not any(read_number(row[at]) for row in rows)]
        if len(found) == 1 and found[0] not in self._identity:
            return found[0]
        if not titles:
            raise InputError(
                say(
                    "roster.no_assignment",
                    "{place} has no assignment. Publish it in Canvas and export again.",
                    place=sheet.place,
                )
            )
        choices = listed((f'"{sheet.header[at].strip()}"' for at in titles), "commas")
        raise InputError(
            say(
                "roster.which_column",
                "{place}: say which column to fill, with --column and one of {choices}",
                place=sheet.place,
                choices=choices,
            )
        )


def _titles(sheet: Sheet) -> dict[int, str]:
    matches = (ASSIGNMENT.fullmatch(cell.strip()) for cell in sheet.header)
    return {at: match["title"] for at, match in enumerate(matches) if match}


def _points_row(sheet: Sheet) -> list[str] | None:
    return next((row for _, row in sheet.rows if "points possible" in row[0].lower()), None)
