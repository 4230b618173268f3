"""A learner's file, read so that an accident in one place costs nothing anywhere else."""

import re
from collections.abc import Container, Iterable, Sequence
from pathlib import Path, PurePath

from ...worker.protocol import Modules
from ..catalogue import Catalogue
from .notebook_file import Cell, cells_in, read_cells
from .parsing import Unit, rejoined, units_of

CHECK_CALL = re.compile(r"^check\(\s*(\w+)", re.MULTILINE)
IMPORT = re.compile(r"^[ \t]*(?:from +(\w+)|import +([^#\n]+))", re.MULTILINE)
DEFINITION = re.compile(r"^def \w+\(", re.MULTILINE)
WHOLE_FENCE = re.compile(r"\s*```\w*\n(.*?)\n```\s*", re.DOTALL)


class Submission:
    """The statements of a notebook or a script, in order.

    It may import what is in its `folder`, or the `modules` that were handed in with it.
    """

    def __init__(
        self, cells: Sequence[Cell], folder: Path | None = None, modules: Modules = ()
    ) -> None:
        self.folder, self.modules = folder, modules
        self.python = cells[0].python if cells else None
        self._marked = {cell.grade_id for cell in cells if cell.role == "answer"}
        cells = [cell._replace(role="") for cell in cells]
        self.cells = list(rejoined(cells))
        units = [unit for cell in self.cells for unit in units_of(cell)]
        written = _bound(unit for unit in units if unit.kind != "stub")
        # Code in a Markdown or raw cell counts only where no code cell does the same job.
        for cell in filter(None, map(_as_code, reversed(cells))):
            stray = units_of(cell)
            defined = _bound(unit for unit in stray if unit.kind == "function") - written
            if defined and all(unit.code for unit in stray):
                units += [unit for unit in stray if not unit.binds & written]
                written |= _bound(stray)
                self.cells.append(cell)
        units.sort(key=lambda unit: unit.cell.number)
        self.units = [unit for unit in units if unit.kind != "stub" or not unit.binds & written]

    def found(self, catalogue: Catalogue) -> list[str]:
        """The exercises that the file defines, checks or has a cell for, in the course's order."""
        checked = {name for cell in self.cells for name in CHECK_CALL.findall(cell.source)}
        defined = _bound(unit for unit in self.units if unit.kind != "import")
        return catalogue.in_order(n for n in defined | checked | self._marked if n in catalogue)

    def attempted(self, names: Container[str]) -> set[str]:
        """Those of these names that are bound by something other than an untouched stub."""
        return {n for n in _bound(u for u in self.units if u.kind != "stub") if n in names}

    def local_imports(self) -> list[str]:
        """The .py files beside it that it imports."""
        names = sorted(imported_by("\n".join(cell.source for cell in self.cells)))
        files = (f"{name}.py" for name in names)
        return [file for file in files if self.folder and (self.folder / file).is_file()]

    def script(self) -> str:
        """The code as the text of a .py file."""
        return "\n\n".join(unit.text for unit in self.units) + "\n"


def read_submission(path: Path | str) -> Submission:
    """Read a notebook or a .py file, or raise an InputError that says why it cannot be read."""
    return Submission(read_cells(Path(path)), Path(path).resolve().parent)


def parse_submission(data: bytes, name: str, modules: Modules = ()) -> Submission:
    """The same, from the bytes of a file with this name."""
    return Submission(cells_in(data, PurePath(name)), modules=modules)


def imported_by(source: str) -> set[str]:
    """Every word of the import statements in some code, which includes each module's name.

    >>> sorted(imported_by("import a, b\\ndef f():\\n    from c import d"))
    ['a', 'b', 'c']
    """
    lines = IMPORT.findall(source)
    return {word for line in lines for word in re.findall(r"\w+", " ".join(line))}


def _bound(units: Iterable[Unit]) -> set[str]:
    return {name for unit in units for name in unit.binds}


def _as_code(cell: Cell) -> Cell | None:
    if cell.is_code or len(cell.source) > 50_000 or not DEFINITION.search(cell.source):
        return None
    fenced = WHOLE_FENCE.fullmatch(cell.source)
    if not fenced and re.search(r"^```", cell.source, re.MULTILINE):
        return None  # Prose with an example in it.
    return cell._replace(source=fenced[1] if fenced else cell.source, is_code=True)
