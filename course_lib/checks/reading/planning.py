"""Decides how a file's statements are run.

All of them run, since a table may be filled by any statement. Names decide only how long each
is waited for: one that an answer may depend on has much longer than a scratch statement.
"""

import builtins
import marshal
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cache

from ...worker.protocol import Program, Statement
from .notebook_file import Cell
from .parsing import Unit, file_name, units_of

SCRATCH_SECONDS = 1
NEEDED_SECONDS = 20


def with_given(
    units: Sequence[Unit], given: Collection[Cell], names: Collection[str]
) -> list[Unit]:
    """Put back the set-up statements that the answers need and the file has lost."""
    missing = {name for unit in units for name in unit.uses}
    missing -= {*names, *(name for unit in units for name in unit.binds)}
    spare = [unit for cell in given for unit in _given_units(cell)]
    needed = feeding(spare, missing, ())
    return [unit for unit in spare if unit in needed] + list(units)


_given_units = cache(units_of)


def without_idle_imports(units: Sequence[Unit], names: Collection[str]) -> list[Unit]:
    """Leave out imports whose names nothing uses: one library can cost more than all the checks."""
    used = set(names).union(*(unit.uses for unit in units))
    return [unit for unit in units if unit.kind != "import" or unit.binds & used]


def feeding(units: Sequence[Unit], roots: Collection[str], answers: Collection[str]) -> set[Unit]:
    """The statements that may have a hand in the values of these names.

    Those are the statements that bind or alter one, or that may touch its data through a helper.
    A statement that only calls one of the `answers` is trying it out.
    """
    helpers = uses_by_name(units)
    for name in answers:
        helpers.pop(name, None)
    data = {name for unit in units if unit.kind == "other" for name in unit.binds}
    data = data.union(*(unit.alters for unit in units)) - set(answers)
    touched = {
        unit: unit.binds
        | unit.alters
        | (reach(unit.uses, helpers) & data if unit.kind == "other" else set())
        for unit in units
    }
    needed, found = set(roots), set[Unit]()
    while more := {unit for unit in units if unit not in found and touched[unit] & needed}:
        found |= more
        needed.update(name for unit in more for name in unit.uses)
    return found


def as_it_stood(units: Sequence[Unit], name: str) -> list[Unit] | None:
    """The statements up to where a later cell takes over a name that an answer uses, if one does.

    Two exercises may each have a helper called `search`, and each passed when it was checked.
    """
    last = max(place for place, unit in enumerate(units) if name in unit.binds)
    kinds = dict.fromkeys(dir(builtins), "builtin")
    for place, unit in enumerate(units):
        # A script is one cell, numbered 0, in which any later statement may be another exercise's.
        if place > last and (unit.cell.number != units[last].cell.number or not unit.cell.number):
            rebound = kinds.keys() if unit.kind == "import *" else unit.binds & kinds.keys()
            taken = {n for n in rebound if not (kinds[n] == "import" and "import" in unit.kind)}
            if taken and taken & reach([name], uses_by_name(units[:place])):
                return list(units[:place])
        kinds |= dict.fromkeys(unit.binds, unit.kind)
    return None


def program(units: Sequence[Unit], names: Collection[str], folders: Sequence[str]) -> Program:
    """What a worker runs. Every unit must have compiled."""
    needed = feeding(units, names, names)

    def statement(unit: Unit) -> Statement:
        code = marshal.dumps(unit.code)
        if unit in needed or "import" in unit.kind or "setrecursionlimit" in unit.text:
            return Statement(code, NEEDED_SECONDS)
        return Statement(code, SCRATCH_SECONDS, is_scratch=unit.kind == "other")

    statements = list(map(statement, units))
    return Program(statements, {file_name(unit.cell): unit.cell.source for unit in units}, folders)


def uses_by_name(units: Iterable[Unit]) -> dict[str, set[str]]:
    """For each name, those that the statements which bind or alter it use."""
    uses = defaultdict[str, set[str]](set)
    for unit in units:
        for name in unit.binds | unit.alters:
            uses[name] |= unit.uses
    return uses


def reach(names: Iterable[str], uses: dict[str, set[str]]) -> set[str]:
    """These names, and all that they use, directly or not."""
    reached, waiting = set(), list(names)
    while waiting:
        if (name := waiting.pop()) not in reached:
            reached.add(name)
            waiting += uses.get(name, ())
    return reached
