"""Tables as spreadsheets save them and open them."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from unicodedata import normalize

from ..core import Text, say, sentences
from ..search import InputError
from .encoding import ADVICE, decode

MAX_BYTES = 20 * 2**20
MOST_ROWS_ABOVE_THE_HEADER = 20
# After a semicolon too, since that starts a new cell where the comma is the decimal mark.
_FORMULA = re.compile(r"(^|;)(?=\s*[=+\-@])")
# Names that Excel would rewrite: 007, a long id, 1E5, 3-4, 1.50.
_REWRITTEN = re.compile(r"0\d+|\d{12,}|\d+[eE]\d+|\d+(?:[-/:.,]\d+)+")
_NUMBER = re.compile(r"(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:[eE][-+]?\d\d?)?")


Rows = list[tuple[int, list[str]]]  # each with its line
IsHeader = Callable[[list[str], list[str]], bool]  # of a row, given the next row


@dataclass
class Sheet:
    place: Text
    header_line: int
    header: list[str]
    rows: Rows  # at least as long as the header
    delimiter: str = ","

    def error(self, line: int, cause: Text) -> InputError:
        return error_at(self.place, line, cause)


def error_at(place: Text, line: int | None, cause: Text) -> InputError:
    return InputError(
        say(
            "classroom.at_line",
            "{place}, line {line}: {cause}",
            place=place,
            line=line,
            cause=cause,
        )
    )


def read_sheets(path: Path, is_header: IsHeader, encoding: str | None = None) -> list[Sheet]:
    """The table in a CSV file, or those on the sheets of an .xlsx file, less their blank rows.

    A table starts where `is_header` first holds.
    """
    if not path.is_file():
        raise InputError(say("sheet.missing", "{path}: no such file", path=path))
    if path.stat().st_size > MAX_BYTES:
        raise InputError(
            say(
                "sheet.too_large",
                "{path} is over the limit of {limit} MB",
                path=path,
                limit=MAX_BYTES // 2**20,
            )
        )
    if path.suffix.lower() in (".xls", ".ods", ".numbers", ".et"):
        raise InputError(
            say(
                "sheet.other_format", '{path}: save it as .xlsx or as "CSV UTF-8" first.', path=path
            )
        )
    if path.suffix.lower() == ".xlsx":
        found = (_table(place, rows, is_header) for place, rows in _worksheets(path))
        return list(filter(None, found))
    try:
        text = decode(path.read_bytes(), encoding)
    except UnicodeError as error:
        unclear = say("sheet.unclear_encoding", "The encoding of {path} is not clear.", path=path)
        or_save = say("sheet.save_as_utf8", 'Or save it as "CSV UTF-8".')
        raise InputError(sentences(unclear, ADVICE, or_save)) from error
    csv.field_size_limit(MAX_BYTES)  # Moodle's worksheet holds whole essays
    for delimiter in ",;\t":
        reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, strict=True)
        rows, damaged = [], False
        try:
            for row in reader:
                rows.append((reader.line_num, row))
        except csv.Error:  # To be expected with the wrong delimiter, which finds no header.
            damaged = True
        if sheet := _table(str(path), rows, is_header, delimiter):
            if damaged:
                raise sheet.error(
                    rows[-1][0] + 1, say("sheet.stray_quote", "a quotation mark is out of place")
                )
            return [sheet]
    return []


def _table(place: Text, rows: Rows, is_header: IsHeader, delimiter: str = ",") -> Sheet | None:
    rows = [(line, row) for line, row in rows if any(map(str.strip, row))]
    for index, (header_line, header) in enumerate(rows[:MOST_ROWS_ABOVE_THE_HEADER]):
        body = rows[index + 1 :]
        if is_header([cell.strip() for cell in header], body[0][1] if body else []):
            padded = [(line, row + [""] * (len(header) - len(row))) for line, row in body]
            return Sheet(place, header_line, header, padded, delimiter)
    return None


def _worksheets(path: Path) -> Iterator[tuple[Text, Rows]]:
    from openpyxl import load_workbook  # Slow to load, and most runs have no use for it.

    try:
        with zipfile.ZipFile(path) as archive:
            size = sum(info.file_size for info in archive.infolist())
        if size > MAX_BYTES:
            raise InputError(
                say(
                    "sheet.too_large_unzipped",
                    "{path} is over the limit of {limit} MB, unzipped",
                    path=path,
                    limit=MAX_BYTES // 2**20,
                )
            )
        with warnings.catch_warnings(action="ignore"):  # about styles, which do not matter here
            book = load_workbook(io.BytesIO(path.read_bytes()), read_only=True, data_only=True)
        for sheet in book.worksheets:
            if sheet.sheet_state == "visible":
                sheet.reset_dimensions()  # Other programs often state them wrongly.
                rows = [[_shown(cell) for cell in row] for row in sheet.iter_rows()]
                place = say("sheet.place", '{path}, sheet "{title}"', path=path, title=sheet.title)
                yield place, list(enumerate(rows, 1))
    except InputError:
        raise
    except Exception as error:  # openpyxl lets through whatever its parsers raise.
        raise InputError(
            say("sheet.damaged", "{path} is damaged, or has a password. Save it again.", path=path)
        ) from error


def _shown(cell: Any) -> str:
    """A whole number as Excel shows it, since an id may have zeros in front."""
    if isinstance(cell.value, int | float) and cell.value == int(cell.value):
        zeros = re.fullmatch("0+", cell.number_format)
        return str(int(cell.value)).zfill(len(zeros[0]) if zeros else 0)
    return "" if cell.value is None else str(cell.value)


def to_csv(rows: Iterable[Sequence[str]], delimiter: str = ",") -> bytes:
    """With a byte-order mark, without which Excel misreads every name that is not ASCII."""
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def defused(text: str) -> str:
    """Text that a spreadsheet will not run as a formula.

    >>> defused("=1+1"), defused("Ann-Marie")
    ("'=1+1", 'Ann-Marie')
    """
    return _FORMULA.sub(r"\1'", text)


def as_text(text: str) -> str:
    """Text that a spreadsheet will neither run nor turn into a different number or a date."""
    return f"'{text}" if _REWRITTEN.fullmatch(text) else defused(text)


def from_text(cell: str) -> str:
    """The reverse of `as_text`, and of the other usual way to protect an id.

    >>> from_text("'007"), from_text('="007"'), from_text(" 't Hart")
    ('007', '007', "'t Hart")
    """
    cell = re.sub(r'^="(.*)"$', r"\1", cell.strip())
    bare = re.sub(r"(^|;)'", r"\1", cell)
    return bare if as_text(bare) == cell or bare.isdecimal() else cell


def read_number(text: str) -> float | None:
    """A mark written with a decimal point or comma; None for anything else."""
    text = normalize("NFKC", text).strip()
    return float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None


def show_number(value: float | None) -> str:
    """
    >>> show_number(7.0), show_number(2 / 3), show_number(None)
    ('7', '0.67', '')
    """
    return "" if value is None else f"{value:.2f}".rstrip("0").rstrip(".")
