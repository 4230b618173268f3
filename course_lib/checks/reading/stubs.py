"""Recognises an untouched stub: a function that holds only its docstring and the `raise`."""

import ast
import dis
import inspect
from collections.abc import Callable
from textwrap import dedent
from typing import Any


def defines_a_stub(node: ast.stmt) -> bool:
    """Whether a statement is the `def` of a stub."""
    match node:
        case ast.FunctionDef(
            body=[ast.Raise() as last] | [ast.Expr(ast.Constant()), ast.Raise() as last]
        ):
            return "NotImplementedError" in ast.unparse(last)
    return False


def is_stub(function: Callable[..., Any]) -> bool:
    """Whether a live function is a stub."""
    code = getattr(inspect.unwrap(function), "__code__", None)
    if not code or code.co_names != ("NotImplementedError",):
        return False
    if any(step.opname.startswith("RETURN") for step in dis.get_instructions(code)):
        return False
    try:  # Python compiles away an answer that is written below the `raise`, so read the text too.
        return defines_a_stub(ast.parse(dedent(inspect.getsource(code))).body[0])
    except (OSError, SyntaxError):
        return True
