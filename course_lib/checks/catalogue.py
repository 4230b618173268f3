"""Finds exercises by name: the course's own, and those in teachers' folders."""

import os
import sys
from collections.abc import Iterable, Iterator
from functools import cache
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any, Self

import cloudpickle

from ..core import say
from ..search import InputError
from .exercise import Exercise
from .materials import PACKAGE, course_folder
from .reading.notebook_file import Cell, read_cells

CHAPTERS = PACKAGE / "chapters"
SOLUTIONS = course_folder("solutions")
FOLDER_BESIDE_A_NOTEBOOK = "course_checks"

# A worker cannot import this package, so what a case needs from it must travel whole.
cloudpickle.register_pickle_by_value(sys.modules[__package__])


class Catalogue:
    """Every exercise by name. A teacher's replaces one of ours that has the same name."""

    def __init__(self, folders: Iterable[Path | str] = ()) -> None:
        self._sources = _modules(CHAPTERS.glob("ch*/*.py"))
        for folder in dict.fromkeys(Path(folder).resolve() for folder in folders):
            if not folder.is_dir():
                raise InputError(
                    say(
                        "catalogue.no_folder",
                        "There is no folder of checks at {folder}.",
                        folder=str(folder),
                    )
                )
            self._sources |= _modules(folder.glob("*.py"))

    @classmethod
    def near(cls, folder: Path) -> Self:
        """Ours, with any in `course_checks` under `folder` and in `$SEARCH_COURSE_CHECKS`."""
        beside = folder / FOLDER_BESIDE_A_NOTEBOOK
        named = filter(None, os.environ.get("SEARCH_COURSE_CHECKS", "").split(os.pathsep))
        return cls([*([beside] if beside.is_dir() else []), *named])

    def __contains__(self, name: object) -> bool:
        return name in self._sources

    def __iter__(self) -> Iterator[str]:
        return iter(self._sources)

    def __getitem__(self, name: str) -> Exercise:
        path = self.source(name)
        if self._is_ours(name):
            package = f"course_lib.chapters.{path.parent.name}"
        else:
            package = _package_for(path.parent)
        exercise = getattr(import_module(f"{package}.{name}"), "exercise", None)
        if not isinstance(exercise, Exercise) or not exercise.parts:
            raise InputError(
                say(
                    "catalogue.not_an_exercise",
                    "{path} must define `exercise = Exercise(...)` with at least one part. "
                    "If it is a helper, start its name with an underscore.",
                    path=str(path),
                )
            )
        exercise.name = name
        return exercise

    def source(self, name: str) -> Path:
        """The module that checks an exercise."""
        if name not in self:
            raise InputError(
                say("catalogue.no_exercise", "There is no exercise called {name}.", name=name)
            )
        return self._sources[name]

    def lesson(self, name: str) -> str:
        """The name of an exercise's chapter, such as "03_ida_star", or "" for a teacher's."""
        return self.source(name).parent.name.removeprefix("ch") if self._is_ours(name) else ""

    def notebook(self, name: str) -> Path | None:
        """The notebook that holds an exercise's statement and solution, if it is at hand."""
        if lesson := self.lesson(name):
            candidates = [SOLUTIONS / f"{lesson}.ipynb"]
        else:
            candidates = sorted(self.source(name).parent.glob("*.ipynb"))
        return next((path for path in candidates if name in _answers_in(path)), None)

    def chapter(self, number: int) -> list[str]:
        """The exercises of a chapter, in the order of its notebook."""
        names = [name for name in self if self.lesson(name).startswith(f"{number:02}_")]
        if not names:
            raise InputError(
                say("catalogue.no_chapter", "Chapter {number} has no exercises.", number=number)
            )
        return self.in_order(names)

    def in_order(self, names: Iterable[str]) -> list[str]:
        """Exercises by chapter, with teachers' own last, and then as their notebooks have them."""

        def place(name: str) -> tuple[Any, ...]:
            path = self.notebook(name)
            position = _answers_in(path).index(name) if path else 0
            return not self._is_ours(name), self.lesson(name), str(path), position, name

        return sorted(names, key=place)

    def given_cells(self, name: str) -> list[Cell]:
        """The set-up code that an exercise's notebook hands to the learner."""
        path = self.notebook(name)
        return [cell for cell in _cells_of(path) if cell.role == "given"] if path else []

    def _is_ours(self, name: str) -> bool:
        return name in self._sources and self._sources[name].parent.parent == CHAPTERS


def _modules(paths: Iterable[Path]) -> dict[str, Path]:
    return {p.stem: p for p in sorted(paths) if p.stem.isidentifier() and p.stem[0] != "_"}


@cache
def _package_for(folder: Path) -> str:
    """Make a teacher's folder a package within this one, so that its checks travel whole too."""
    name = f"{__package__}.folder_{sha256(bytes(folder)).hexdigest()[:12]}"
    package = sys.modules[name] = ModuleType(name)
    package.__path__ = [str(folder)]
    return name


def _cells_of(path: Path) -> list[Cell]:
    return _cells_at(path, path.stat().st_mtime_ns) if path.is_file() else []


@cache
def _cells_at(path: Path, modified: int) -> list[Cell]:
    return read_cells(path)


def _answers_in(path: Path) -> list[str]:
    return [cell.grade_id for cell in _cells_of(path) if cell.role == "answer"]
