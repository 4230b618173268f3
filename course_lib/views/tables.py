"""Small tables of results."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from numbers import Integral, Number
from typing import Any

from ..core import Text, say
from ..search import InputError


@dataclass(frozen=True)
class Table:
    """Shows as HTML in a notebook and as aligned text anywhere else."""

    header: list[str]
    rows: list[list[Any]]

    def __repr__(self) -> str:
        lines = [self.header] * bool(self.header) + [list(map(_text, row)) for row in self.rows]
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        formats = [f"{'>' if n else '<'}{w}" for n, w in zip(self._numeric(), widths, strict=True)]
        return "\n".join("  ".join(map(format, line, formats)).rstrip() for line in lines)

    def _repr_html_(self) -> str:
        sides = ["right" if numeric else "left" for numeric in self._numeric()]

        def line(tag: str, values: Sequence[Any]) -> str:
            cells = (
                f'<{tag} style="text-align:{side}">{escape(_text(value))}</{tag}>'
                for side, value in zip(sides, values, strict=True)
            )
            return f"<tr>{''.join(cells)}</tr>"

        head = f"<thead>{line('th', self.header)}</thead>" if self.header else ""
        body = "".join(line("td", row) for row in self.rows)
        return f'<table style="font-size:14px;margin-left:0">{head}<tbody>{body}</tbody></table>'

    def _numeric(self) -> list[bool]:
        return [
            any(isinstance(row[n], Number) and not isinstance(row[n], bool) for row in self.rows)
            for n in range(len(self.rows[0] if self.rows else self.header))
        ]


def table(
    rows: Iterable[Mapping[Any, Any] | Iterable[Any]], header: Iterable[Text] | None = None
) -> Table:
    """Lay out dicts, or lists under a `header`. A float shows at most four figures, or whole.

    >>> table([{"search": "BFS", "stored": 29446}, {"search": "IDA*", "stored": 19}])
    search  stored
    BFS     29,446
    IDA*        19
    """
    rows = list(rows)
    keys = dict.fromkeys(key for row in rows if isinstance(row, Mapping) for key in row)
    names = list(keys if header is None else header)
    cells = [list(map(row.get, names) if isinstance(row, Mapping) else row) for row in rows]
    if len({len(line) for line in [*cells, names] if line}) > 1:
        raise InputError(
            say("table.uneven", "The rows of a table and its header must all have the same length.")
        )
    return Table(list(map(str, names)), cells)


def _text(value: Any) -> str:
    if value is None:
        return "–"
    if isinstance(value, Integral) and not isinstance(value, bool):
        return f"{int(value):,}"
    if isinstance(value, float):
        return f"{value:,.0f}" if abs(value) >= 1000 else f"{value:.4g}"
    return str(value)
