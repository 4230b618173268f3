"""Notices when a kernel still holds an old definition, because the cell with the new one failed."""

import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from math import inf
from traceback import walk_tb
from typing import Any, NamedTuple

from .reading.notebook_file import MOST_CHARACTERS_OF_CODE, Cell
from .reading.parsing import Unit, units_of
from .reading.planning import reach, uses_by_name


class _Miss(NamedTuple):
    unit: Unit
    value: object  # that was left in place
    cell: str | None  # The id, which not every front end sends.


class KernelLog:
    """For each global name, the statement that last bound it and any later one that did not run."""

    def __init__(self, namespace: dict[str, Any], earlier_cells: Iterable[str]) -> None:
        self.namespace = namespace
        self._ran: dict[str, Unit] = {}
        self._missed: dict[str, _Miss] = {}
        self._sound: dict[str, list[Unit]] = {}  # Each cell, by its id, when it last ran in full.
        self._running: dict[str, list[tuple[str, Unit, object]]] = {}  # A magic can nest cells.
        for source in earlier_cells:  # Of these, only a syntax error can still be seen.
            for name, unit, value in self._bindings(source):
                self._record(name, unit, value, bool(unit.code), cell=None)

    def before_cell(self, info: Any) -> None:
        """IPython's `pre_run_cell` event."""
        self._running[info.raw_cell] = list(self._bindings(info.raw_cell))

    def after_cell(self, result: Any) -> None:
        """IPython's `post_run_cell` event. An interrupt can leave it without a result."""
        if result is None:
            self._running.clear()
            return
        stop, cell = self._line_of_the_error(result), getattr(result.info, "cell_id", None)
        if cell:  # What an earlier text of this cell failed to do no longer matters.
            self._missed = {name: miss for name, miss in self._missed.items() if miss.cell != cell}
        for name, unit, before in self._running.pop(result.info.raw_cell, ()):
            is_new = self.namespace.get(name) is not before
            # A `def` always makes a new object, but `LIMIT = 5` may bind the old one again.
            is_past = unit.kind not in ("function", "stub") and unit.last_line < stop
            self._record(name, unit, before, is_new or (is_past and bool(unit.code)), cell)
        source = result.info.raw_cell
        if cell and stop < inf:
            self._record_losses(cell, source)
        elif cell and len(source) <= MOST_CHARACTERS_OF_CODE:
            self._sound[cell] = units_of(Cell(0, source))

    def missed(self, names: Sequence[str]) -> tuple[str, Unit] | None:
        """The first of these names, or of those they use, whose latest statement did not run."""
        running = {name: unit for cell in self._running.values() for name, unit, _ in cell}
        units = {*(self._ran | running).values()}
        # A scratch cell may reuse a name such as `n` that a table was once built with, so data
        # counts only where a function reads it.
        code = (unit for unit in units if _is_code(unit) or not unit.binds.isdisjoint(names))
        read = reach(names, uses_by_name(code))
        for name in [*names, *sorted(reach(names, uses_by_name(units)))]:
            if name in self._missed and name in self.namespace and name not in running:
                unit, value, _ = self._missed[name]
                if self.namespace[name] is value and (name in read or _is_code(unit)):
                    return name, unit
        return None

    def _bindings(self, source: str) -> Iterator[tuple[str, Unit, object]]:
        if len(source) <= MOST_CHARACTERS_OF_CODE:
            for unit in units_of(Cell(0, source)):
                yield from ((name, unit, self.namespace.get(name)) for name in unit.binds)

    def _record(
        self, name: str, unit: Unit, value: object, has_run: bool, cell: str | None
    ) -> None:
        if has_run or (name in self._ran and self._ran[name].text == unit.text):
            self._ran[name] = unit
            self._missed.pop(name, None)
        elif unit.kind != "import":
            self._missed[name] = _Miss(unit, value, cell)

    def _record_losses(self, cell: str, source: str) -> None:
        """A failed cell may have lost a statement whose effect is still in the kernel."""
        kept = {unit.text for unit in units_of(Cell(0, source[:MOST_CHARACTERS_OF_CODE]))}
        for unit in self._sound.get(cell, ()):
            if unit.text not in kept and unit.kind != "import":
                bound = {n for n in unit.binds if n in self._ran and self._ran[n].text == unit.text}
                for name in bound | unit.alters if unit.kind == "other" else bound:
                    self._missed.setdefault(name, _Miss(unit, self.namespace.get(name), cell))

    def _line_of_the_error(self, result: Any) -> float:
        if not result.error_in_exec:
            return 0 if result.error_before_exec else inf
        source = result.info.raw_cell
        dropped = source.removesuffix(source.lstrip()).count("\n")  # Blank lines at the start.
        frames = walk_tb(result.error_in_exec.__traceback__)
        return next((dropped + n for frame, n in frames if frame.f_globals is self.namespace), 0)


def _is_code(unit: Unit) -> bool:
    return unit.text.lstrip().startswith(("def ", "class ", "@"))


@cache
def kernel_log() -> KernelLog | None:
    """The log of this kernel, which starts at the first call."""
    ipython = sys.modules.get("IPython")
    shell = ipython and ipython.get_ipython()
    # nbgrader runs each cell of a saved file once, so its kernel holds nothing but that file.
    if not shell or "NBGRADER_EXECUTION" in os.environ:
        return None
    log = KernelLog(shell.user_ns, shell.history_manager.input_hist_raw)
    shell.events.register("pre_run_cell", log.before_cell)
    shell.events.register("post_run_cell", log.after_cell)
    return log
