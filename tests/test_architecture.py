"""The direction of imports, and what a bare import may load."""

import ast
import subprocess
import sys
from importlib.util import resolve_name
from pathlib import Path

import networkx as nx
import pytest

import course_lib

ROOT = Path(course_lib.__file__).parent
ORDER = [
    "core",
    "search",
    "puzzles",
    "solvers",
    "worker",
    "tracing",
    "views",
    "checks",
    "chapters",
    "classroom",
    "web",
    "cli",
]


def imported_modules(file):
    package = ".".join(file.relative_to(ROOT.parent).parts[:-1])
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


def test_every_package_has_its_place():
    assert {file.parent.name for file in ROOT.glob("*/__init__.py")} == set(ORDER)


@pytest.mark.parametrize("package", ORDER)
def test_a_package_imports_only_those_before_it(package):
    allowed = ORDER[: ORDER.index(package) + 1]
    upward = [
        f"{file.relative_to(ROOT)} imports {module}"
        for file in (ROOT / package).rglob("*.py")
        for module in imported_modules(file)
        if module.startswith("course_lib.") and module.split(".")[1] not in allowed
    ]
    assert upward == []


def test_no_modules_import_each_other_in_a_circle():
    """Imports inside functions, and those made only for types, count too."""
    files = {
        ".".join(file.relative_to(ROOT.parent).with_suffix("").parts).removesuffix(
            ".__init__"
        ): file
        for file in ROOT.rglob("*.py")
    }
    graph = nx.DiGraph(
        (name, imported if imported in files else imported.rpartition(".")[0])
        for name, file in files.items()
        for imported in imported_modules(file)
    )
    assert graph.has_edge("course_lib.search.ida", "course_lib.search.runs")
    assert [group for group in nx.strongly_connected_components(graph) if len(group) > 1] == []


@pytest.mark.parametrize("name", course_lib.__all__)
def test_public_names_load_and_are_documented(name):
    assert getattr(course_lib, name).__doc__
    assert f"`{name}" in (ROOT.parent / "docs" / "library.md").read_text(encoding="utf-8")


def test_searching_loads_no_heavy_library():
    program = (
        "import sys; from course_lib import SlidingPuzzle, best_egyptian, ida_star, manhattan;"
        "p = SlidingPuzzle('123405786'); ida_star(p, manhattan(p)); best_egyptian(19, 45);"
        "print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "course_lib.search" in loaded
    assert not {"matplotlib", "networkx", "ipywidgets", "numba", "numpy"} & set(loaded)
