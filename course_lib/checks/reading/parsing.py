"""Turns cells into top-level statements, so that damage to one statement spares the rest."""

import __future__

import ast
import re
import symtable
import sys
import warnings
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from textwrap import dedent
from types import CodeType
from typing import cast

from ...core import Message, Text, say
from .newer_syntax import Version, rewritings
from .notebook_file import Cell
from .stubs import defines_a_stub

UNREADABLE = (SyntaxError, ValueError, RecursionError, MemoryError, OverflowError)
# Magics that run their argument in the notebook's namespace. All others are left to do nothing.
RUNNING_MAGICS = {"run_cell_magic": ("time", "capture", "prun"), "run_line_magic": ("time",)}
STARTS_A_STATEMENT = re.compile(r"(?!(else|elif|except|finally)\b)[^\s#)\]}]")
MAY_BE_IPYTHON = re.compile(r"^[ \t]*([%!?]|>>>|In \[)|= *[%!]|\? *$|\A\n*[ \t]", re.MULTILINE)
# The name that an unreadable statement was meant to bind, even if its `def` is misspelt.
MEANT = re.compile(
    r"^(?:def|class)\s+(\w+)|^(\w+)\s*=[^=]"
    r"|^(?!(?:if|elif|while|for|with|match)\b)(?:\w+ +)?(\w+)\([\w, ]*\) *:",
    re.MULTILINE,
)
ADDING_METHODS = {"append", "add", "extend", "insert", "update", "setdefault"}
MOST_PIECES_JOINED = 40


@dataclass(frozen=True, eq=False)
class Unit:
    """One top-level statement, with the global names that it binds and uses."""

    cell: Cell
    line: int
    text: str
    code: CodeType | None = None  # None where `error` says why it does not compile.
    error: tuple[Text, ...] = ()  # The line at fault, if known, and then the complaint.
    binds: frozenset[str] = frozenset()
    uses: frozenset[str] = frozenset()
    alters: frozenset[str] = frozenset()  # By `table[key] = x`, `.append(x)` or `global table`.
    kind: str = "other"  # Or "function", "stub", "import" or "import *".
    needs_python: Version | None = None  # A newer one, if that is all that keeps it from compiling.

    @property
    def last_line(self) -> int:
        return self.line + self.text.count("\n")

    @property
    def place(self) -> Message:
        if not self.cell.number:
            return say("place.line", "line {line}", line=self.line)
        return say(
            "place.cell_and_line", "cell {cell}, line {line}", cell=self.cell.number, line=self.line
        )


def file_name(cell: Cell) -> str:
    """What the cell's code objects call their file."""
    return f"<given cell {hash(cell.source)}>" if cell.role == "given" else f"<cell {cell.number}>"


def rejoined(cells: Sequence[Cell]) -> Iterator[Cell]:
    """The code cells, with any that were split in the middle of a function made whole again."""
    waiting = [cell for cell in cells if cell.is_code and cell.source.strip()][::-1]
    while waiting:
        cell = waiting.pop()
        following = waiting[: -MOST_PIECES_JOINED - 1 : -1]
        for size in range(_pieces_after(cell, following), 0, -1):
            whole = cell.source
            for piece in following[:size]:
                whole += ("" if _is_cut_in_the_margin(whole) else "\n") + piece.source
            if _compiles(whole) and not all(_compiles(c.source) for c in [cell, *following[:size]]):
                cell = cell._replace(source=whole)
                del waiting[-size:]
                break
        yield cell


def _pieces_after(cell: Cell, following: list[Cell]) -> int:
    """How many of the following cells begin inside a block."""
    for count, (before, piece) in enumerate(pairwise([cell, *following])):
        if piece.source.lstrip("\n")[0] not in " \t" and not _is_cut_in_the_margin(before.source):
            return count
    return len(following)


def _is_cut_in_the_margin(source: str) -> bool:
    """A split just before a line's first word leaves that line's indentation behind."""
    return source.rpartition("\n")[2].isspace()


def _compiles(source: str) -> bool:
    try:
        _compile(_parse(source), "<cell>")
    except UNREADABLE:
        return False
    return True


def units_of(cell: Cell) -> list[Unit]:
    """A cell's statements. One that cannot be read becomes a unit with an error."""
    try:
        return _units(cell, _parse(cell.source), cell.source.split("\n"))
    except UNREADABLE:
        return list(_salvage(cell))


def _parse(source: str) -> ast.Module:
    with warnings.catch_warnings(action="ignore"):
        try:
            return ast.parse(source)
        except SyntaxError:
            if not MAY_BE_IPYTHON.search(source):
                raise
        from IPython.core.inputtransformer2 import TransformerManager  # Slow, and seldom needed.

        blank_lines = len(source[: -len(source.lstrip())].split("\n")) - 1
        return ast.parse("\n" * blank_lines + TransformerManager().transform_cell(source))


def _compile(tree: ast.Module, name: str) -> CodeType:
    # Annotations stay unevaluated, so a name that only they use need not exist.
    with warnings.catch_warnings(action="ignore"):
        flags = __future__.annotations.compiler_flag
        return cast(CodeType, compile(tree, name, "exec", flags, dont_inherit=True))


def _units(cell: Cell, tree: ast.Module, lines: list[str]) -> list[Unit]:
    units = []
    for node in tree.body:
        if magic := _code_in_magic(node):
            inner, offset = magic
            units += units_of(cell._replace(source="\n" * (node.lineno - 1 + offset) + inner))
            continue
        first = min(each.lineno for each in [node, *getattr(node, "decorator_list", [])])
        text = "\n".join(lines[first - 1 : node.end_lineno])
        try:
            code = _compile(ast.Module([node], []), file_name(cell))
            binds, uses = _names(symtable.symtable(ast.unparse(node), "<cell>", "exec"))
        except UNREADABLE as error:
            units.append(_broken(cell, first, text, error, 0))
        else:
            alters = frozenset(_altered(node)) & uses
            units.append(Unit(cell, first, text, code, (), binds, uses, alters, _kind(node)))
    return units


def _code_in_magic(node: ast.stmt) -> tuple[str, int] | None:
    match node:
        case ast.Expr(
            ast.Call(
                ast.Attribute(ast.Call(ast.Name("get_ipython")), method),
                [ast.Constant(magic), *_, ast.Constant(str(code))],
            )
        ) if magic in RUNNING_MAGICS.get(method, ()):
            return code, int(method == "run_cell_magic")
    return None


def _salvage(cell: Cell) -> Iterator[Unit]:
    """Cut at the left margin, and keep each shortest run of pieces that parses."""
    lines = dedent(cell.source).split("\n")
    starts = [n for n, line in enumerate(lines) if n == 0 or STARTS_A_STATEMENT.match(line)]
    starts.append(len(lines))
    first = 0
    while first < len(starts) - 1:
        start, errors = starts[first], []
        for last in range(first + 1, min(first + 1 + MOST_PIECES_JOINED, len(starts))):
            try:
                tree = _parse("\n".join(lines[start : starts[last]]))
            except UNREADABLE as error:
                errors.append(error)
                if not _may_continue(error, lines[start]):
                    break
            else:
                yield from _units(cell, ast.increment_lineno(tree, start), lines)
                first, errors = last, []
                break
        if errors:
            # A newer Python's f-string may go on at the margin, so take pieces until it is closed.
            ends = starts[first + 1 : first + 1 + MOST_PIECES_JOINED]
            end = next(
                (end for end in ends if any(rewritings("\n".join(lines[start:end])))), ends[0]
            )
            unit = _broken(cell, start + 1, "\n".join(lines[start:end]), errors[0], start)
            if end != ends[0] and not unit.needs_python:
                end = ends[0]
                unit = _broken(cell, start + 1, "\n".join(lines[start:end]), errors[0], start)
            first += 1 + ends.index(end)
            yield unit


def _may_continue(error: BaseException, first_line: str) -> bool:
    return first_line.startswith("@") or bool(re.search("never closed|triple|EOF", str(error)))


def _broken(cell: Cell, line: int, text: str, error: BaseException, offset: int) -> Unit:
    complaint = getattr(error, "msg", None) or say("syntax.too_deep", "too deeply nested")
    lines: tuple[Text, ...] = (
        say(
            "syntax.error", "{error}: {complaint}", error=type(error).__name__, complaint=complaint
        ),
    )
    with suppress(AttributeError, TypeError, IndexError):
        number = error.lineno + offset  # type: ignore[attr-defined]
        source = text.split("\n")[min(number - line, text.count("\n"))].strip()[:200]
        lines = (say("syntax.line", "line {line}: {source}", line=number, source=source), *lines)
    for version, older in rewritings(text):
        if version > sys.version_info[:2] and older != text and _compiles(older):
            with suppress(*UNREADABLE):
                tree = _parse(older)
                binds, uses = _names(symtable.symtable(ast.unparse(tree), "<cell>", "exec"))
                alters = frozenset(_altered(tree)) & uses
                return Unit(cell, line, text, None, lines, binds, uses, alters, "other", version)
    return Unit(cell, line, text, None, lines, frozenset(map("".join, MEANT.findall(text))))


def _names(top: symtable.SymbolTable) -> tuple[frozenset[str], frozenset[str]]:
    binds = {s.get_name() for s in top.get_symbols() if s.is_assigned() or s.is_imported()}
    uses = {s.get_name() for s in top.get_symbols() if s.is_referenced()}
    scopes = list(top.get_children())
    for scope in scopes:
        scopes += scope.get_children()
        uses |= {s.get_name() for s in scope.get_symbols() if s.is_global()}
    return frozenset(binds), frozenset(uses)


def _altered(statement: ast.AST) -> Iterator[str]:
    for node in ast.walk(statement):
        if isinstance(node, ast.Global):
            yield from node.names
        elif isinstance(node, ast.Attribute | ast.Subscript) and (
            isinstance(node.ctx, ast.Store) or getattr(node, "attr", "") in ADDING_METHODS
        ):
            yield from (name.id for name in ast.walk(node.value) if isinstance(name, ast.Name))


def _kind(node: ast.stmt) -> str:
    match node:
        case ast.ImportFrom(names=[ast.alias("*")]):
            return "import *"
        case ast.Import() | ast.ImportFrom():
            return "import"
        case ast.FunctionDef():
            return "stub" if defines_a_stub(node) else "function"
    return "other"
