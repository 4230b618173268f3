"""A plain list of a class's ids and names."""

import re
from collections.abc import Sequence
from unicodedata import category, normalize

from ...search import InputError
from ..spreadsheet import Sheet, from_text
from ..words import squashed
from .roster import Person, Roster, with_logins


def _headings(text: str) -> list[str]:
    return list(map(squashed, text.split(",")))


LOGINS = _headings("username, user name, login, login id, netid, email, email address, mail, 邮箱")
# The likeliest first, since "No." may only count the rows.
IDS = [
    *_headings("student id, student number, student no, 学号, 學號, 学生学号, matrikelnummer"),
    *_headings("id, id number, sid, uid, user id, sis user id, registration number, roll number"),
    *_headings("roll no, matriculation number, candidate number, 考号, 学籍号"),
    *LOGINS,
    *_headings("number, no, 编号"),
]
NAMES = _headings("full name, student name, name, 姓名, 学生姓名, 名字, student, 学生")
GIVEN_NAMES = _headings("first name, given name, given names, forename, first, vorname")
FAMILY_NAMES = _headings("last name, family name, surname, last, nachname, name")
_ROUNDED = re.compile(r"\d(?:[.,]\d+)?E\+\d+", re.IGNORECASE)


def is_header(header: list[str], first: list[str]) -> bool:
    return _headed_columns(header) is not None


def is_a_bare_row(row: list[str], following: list[str]) -> bool:
    """A list of two columns needs no headings."""
    return _bare_columns(row) is not None


def id_column(header: list[str]) -> int | None:
    return _column(header, IDS)


def read_class_list(sheets: Sequence[Sheet]) -> Roster:
    """A workbook may have a sheet for each section."""
    roster = Roster()
    for sheet in sheets:
        headed = _headed_columns(sheet.header)
        if not (columns := headed or _bare_columns(sheet.header)):
            raise sheet.error(sheet.header_line, 'head two of the columns "id" and "name"')
        id_at, *names_at = columns
        other_ids = [at for at, cell in enumerate(sheet.header) if squashed(cell) in IDS[:-3]]
        for line, row in sheet.rows if headed else [(sheet.header_line, sheet.header), *sheet.rows]:
            id_ = re.sub(r"^(\d+)\.0$", r"\1", normalize("NFKC", from_text(row[id_at])))
            name = " ".join(word for at in names_at for word in from_text(row[at]).split())
            name = normalize("NFC", "".join(c for c in name if category(c) != "Cc"))
            if not (
                name or re.fullmatch(r"[\w.@+-]*\d[\w.@+-]*", id_, re.ASCII)
            ) or _headed_columns(row):
                continue  # a footer, or the headings again
            if not id_ or not (headed or _bare_columns(row)):
                raise sheet.error(line, f'"{name or id_}" needs an id and a name')
            if _ROUNDED.fullmatch(id_):
                raise sheet.error(line, f"Excel has rounded the id to {id_}. Give the .xlsx file.")
            if id_ not in roster.people or roster.people[id_].name != name:
                aliases = with_logins([id_, *(row[at] for at in other_ids)])
                roster.add(Person(name or id_, id_, row, aliases), sheet, line)
    if not roster.people:
        raise InputError(f"{sheets[0].place} lists nobody")
    return roster


def _headed_columns(header: list[str]) -> list[int] | None:
    """Where the id is, and then the name or its two halves."""
    id_at = id_column(header)
    for kinds in ([NAMES[:2]], [GIVEN_NAMES, FAMILY_NAMES], [NAMES]):
        columns = [id_at, *(_column(header, headings) for headings in kinds)]
        if None not in columns:
            return [at for at in columns if at is not None]
    return None


def _bare_columns(row: list[str]) -> list[int] | None:
    """Of two cells, the id is the one with digits in it."""
    filled = [at for at, cell in enumerate(row) if cell.strip()]
    ids = [at for at in filled if re.fullmatch(r"\W*[A-Za-z]*\d[\w.+-]*\W*", row[at], re.ASCII)]
    names = [at for at in filled if not re.search(r"[\d:：]", row[at])]
    return ids + names if (len(filled), len(ids), len(names)) == (2, 1, 1) else None


def _column(header: list[str], headings: list[str]) -> int | None:
    cells = list(map(squashed, header))
    return next((cells.index(heading) for heading in headings if heading in cells), None)
