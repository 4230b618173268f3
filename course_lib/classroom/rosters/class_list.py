"""A plain list of a class's ids and names."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from unicodedata import category, normalize

from ...core import say
from ...search import InputError
from ..name_words import squashed
from ..spreadsheet import Sheet, from_text, read_sheets
from .roster import Person, Roster, with_logins


def _headings(text: str) -> list[str]:
    return list(map(squashed, text.split(",")))


# The likeliest first.
SURE_IDS = _headings(
    "student id, student number, student no, 学号, 學號, 学生学号, 学籍番号, 학번, matrikelnummer,"
    "n° étudiant, numéro étudiant, id, id number, sid, uid, user id, sis user id, emplid,"
    "org defined id, registration number, roll number, roll no, matriculation number, dni,"
    "candidate number, 考号, 学籍号, username, login, login id, netid, github username, email,"
    "email address, mail, 邮箱"
)
IDS = SURE_IDS + _headings("number, no, 编号")  # These may only count the rows.
NAMES = _headings(
    "full name, student name, name, 姓名, 学生姓名, 名字, 氏名, 이름, nom, nombre, student, 学生"
)
GIVEN_NAMES = _headings(
    "first name, given name, given names, forename, first, vorname, prénom, nombre"
)
FAMILY_NAMES = _headings("last name, family name, surname, last, nachname, name, nom, apellidos")
_ID = re.compile(r"[\w.@+-]*\d[\w.@+-]*", re.ASCII)
_ROUNDED = re.compile(r"\d(?:[.,]\d+)?E\+\d+", re.IGNORECASE)


def is_header(header: list[str], first: list[str]) -> bool:
    return bool(_headed_columns(header))


def id_column(header: list[str]) -> int | None:
    return _column(header, IDS)


def sheets_in(path: Path, encoding: str | None) -> list[Sheet]:
    """A workbook may have a sheet for each section. A list of two columns needs no headings."""
    if headed := read_sheets(path, is_header, encoding):
        return [block for sheet in headed for block in _side_by_side(sheet)]
    bare = read_sheets(path, lambda row, _: bool(_bare_columns(row)), encoding)[:1]
    return [replace(s, rows=[(1, s.header), *s.rows]) for s in bare if s.header_line == 1]


def read_class_list(sheets: Sequence[Sheet]) -> Roster:
    roster = Roster()
    for sheet in sheets:
        headed = _headed_columns(sheet.header)
        id_at, *names_at = headed or _bare_columns(sheet.header)
        other_ids = [at for at, cell in enumerate(sheet.header) if squashed(cell) in SURE_IDS]
        for line, row in sheet.rows:
            id_ = re.sub(r"^#?(\d+)(?:\.0)?$", r"\1", normalize("NFKC", from_text(row[id_at])))
            name = " ".join(word for at in names_at for word in from_text(row[at]).split())
            name = normalize("NFC", "".join(c for c in name if category(c) != "Cc"))
            is_a_footer = (not name or name[-1] in ":：") and not _ID.fullmatch(id_)
            if is_a_footer or _headed_columns(row):
                continue
            if not id_ or not (headed or _bare_columns(row)):
                cause = say(
                    "roster.incomplete_row",
                    '"{name}" needs an id and a name. If it is not a student, delete the row.',
                    name=name or id_,
                )
                raise sheet.error(line, cause)
            if _ROUNDED.fullmatch(id_):
                raise sheet.error(
                    line,
                    say(
                        "roster.rounded_id",
                        "Excel has rounded the id to {id}. Give the .xlsx file.",
                        id=id_,
                    ),
                )
            if id_ not in roster.people or roster.people[id_].name != name:
                aliases = with_logins([id_, *(row[at] for at in other_ids)])
                roster.add(Person(name or id_, id_, row, aliases), sheet, line)
    if not roster.people:
        raise InputError(say("roster.empty", "{place} lists nobody", place=sheets[0].place))
    return roster


def _side_by_side(sheet: Sheet) -> Iterator[Sheet]:
    """A list made for printing may go on in further columns, under the same headings."""
    headings, columns = list(map(squashed, sheet.header)), _headed_columns(sheet.header)
    starts = [at for at, cell in enumerate(headings) if cell == headings[min(columns)]]
    for start, end in pairwise([0, *starts[1:], len(headings)]):
        if _headed_columns(header := sheet.header[start:end]):
            yield replace(sheet, header=header, rows=[(n, row[start:end]) for n, row in sheet.rows])
        else:
            raise sheet.error(
                sheet.header_line,
                say(
                    "roster.repeated_heading",
                    'two columns are headed "{heading}"',
                    heading=sheet.header[starts[0]],
                ),
            )


def _headed_columns(header: list[str]) -> list[int]:
    """Where the id is, and then the name or its two halves."""
    id_at = id_column(header)
    for kinds in ([NAMES[:2]], [GIVEN_NAMES, FAMILY_NAMES], [NAMES]):
        columns = [id_at, *(_column(header, headings) for headings in kinds)]
        if None not in columns:
            return [at for at in columns if at is not None]
    return []


def _bare_columns(row: list[str]) -> list[int]:
    """Of two cells, the id is the one with digits in it."""
    filled = [at for at, cell in enumerate(row) if cell.strip()]
    ids = [at for at in filled if re.fullmatch(r"\W*[A-Za-z]*\d[\w.+-]*\W*", row[at], re.ASCII)]
    names = [at for at in filled if not re.search(r"[\d:：]", row[at])]
    return ids + names if (len(filled), len(ids), len(names)) == (2, 1, 1) else []


def _column(header: list[str], headings: list[str]) -> int | None:
    cells = [squashed(cell.partition("/")[0]) for cell in header]  # as in 学号/工号
    return next((cells.index(heading) for heading in headings if heading in cells), None)
