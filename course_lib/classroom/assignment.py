"""What was set: the exercises, and the private seed of the cases that grade them."""

import json
import os
import re
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path

from ..checks.catalogue import Catalogue
from ..checks.materials import course_files, course_folder
from ..checks.reading.notebook_file import read_cells
from ..search import InputError
from .outputs import write

FILE = "assignment.json"
FORMAT = 1
NAME = re.compile(r"\w[\w-]*")


@dataclass(frozen=True)
class Assignment:
    name: str
    exercises: tuple[str, ...]
    seed: str
    own: Path | None = None  # the teacher's folder of exercises

    @cached_property
    def catalogue(self) -> Catalogue:
        return Catalogue(folders=[self.own] if self.own else [])

    @cached_property
    def points(self) -> dict[str, int]:
        return {name: self.catalogue[name].points for name in self.exercises}

    @property
    def max_score(self) -> int:
        return sum(self.points.values())

    @property
    def handout(self) -> str:
        """The handout's file name, which must not be that of a notebook that students have."""
        taken = {Path(name).stem.casefold() for name in course_files()}
        return f"{self.name}{'_assignment' * (self.name.casefold() in taken)}.ipynb"

    def is_own(self, exercise: str) -> bool:
        return not self.catalogue.lesson(exercise)

    def notebook(self, exercise: str) -> Path:
        """The source notebook that states and solves an exercise."""
        if path := self.catalogue.notebook(exercise):
            return path
        raise InputError(
            f"No notebook beside {self.catalogue.source(exercise)} has an answer cell whose "
            f'nbgrader "grade_id" is {exercise}.'
        )

    def own_files(self, folder: str, notebooks: bool = False) -> dict[str, bytes]:
        """The teacher's checks that are set, with their helpers, named as if in `folder`."""
        own = list(filter(self.is_own, self.exercises))
        paths = [*map(self.catalogue.source, own), *(self.own.glob("_*.py") if self.own else ())]
        paths += map(self.notebook, own) if notebooks else ()
        return {f"{folder}/{path.name}": path.read_bytes() for path in paths}

    def __reduce__(self) -> tuple[type["Assignment"], tuple[object, ...]]:
        """Another process loads the checks for itself."""
        return Assignment, (self.name, self.exercises, self.seed, self.own)

    def to_json(self, own: str | None) -> bytes:
        """`own` is the way to the teacher's exercises from where the file will lie."""
        fields = {"name": self.name, "exercises": self.exercises, "seed": self.seed, "own": own}
        return json.dumps({"format": FORMAT, **fields}, indent=2).encode() + b"\n"


def chapter_notebooks() -> dict[int, Path]:
    return {int(path.name[:2]): path for path in sorted(course_folder("solutions").glob("*.ipynb"))}


def choose(
    words: Sequence[str], own: Path | None = None, name: str | None = None, core: bool = False
) -> Assignment:
    """A new assignment. Each word is a chapter, by number or by name, or an exercise.

    All the exercises in `own` are added, unless the words name some of them.
    """
    draft = Assignment("", (), secrets.token_hex(16), own and own.resolve())
    catalogue, chapters = draft.catalogue, chapter_notebooks()
    exercises: list[str] = []
    for word in words:
        number = int(word) if word.isdecimal() else None
        number = next((n for n, path in chapters.items() if word == path.stem), number)
        if word in catalogue:
            exercises.append(word)
        elif number in chapters:
            exercises += _core_of(chapters[number]) if core else catalogue.chapter(number)
        else:
            close = get_close_matches(word, list(catalogue), n=1)
            raise InputError(
                f'"{word}" is neither a chapter ({min(chapters)} to {max(chapters)}) '
                f"nor an exercise.{f' Is it {close[0]}?' if close else ''}"
            )
    if own and not any(map(draft.is_own, exercises)):
        if not (theirs := list(filter(draft.is_own, catalogue))):
            raise InputError(f"{own} holds no check, a file named <function>.py")
        exercises += theirs
    if not exercises:
        raise InputError("Name a chapter, such as 3, or some exercises.")
    if name is None:
        notebooks = {draft.notebook(exercise).stem for exercise in exercises}
        name = re.sub(r"\W+", "_", notebooks.pop()) if len(notebooks) == 1 else "assignment"
    if not NAME.fullmatch(name):
        raise InputError(f'The name "{name}" may hold only letters, digits, _ and -')
    return replace(draft, name=name, exercises=tuple(catalogue.in_order(set(exercises))))


def _core_of(notebook: Path) -> list[str]:
    core, is_core = [], False
    for cell in read_cells(notebook):
        if cell.source.startswith("## Exercise"):
            is_core = "**Core**" in cell.source
        elif cell.role == "answer" and is_core:
            core.append(cell.grade_id)
    return core


def named(word: str) -> Assignment:
    """The assignment in a file, or else a new one of a whole chapter."""
    return load(Path(word)) if _is_a_file(word) else choose([word])


def _is_a_file(word: str) -> bool:
    return word.lower().endswith(".json")


def for_grading(word: str, out: Path) -> Assignment:
    """The named assignment, provided that `out` does not hold the results of another."""
    asked = named(word)
    if not (out / FILE).exists():
        return asked
    kept, earlier = with_kept_seed(asked, out), _read(out / FILE)
    if _is_a_file(word) and kept.seed != asked.seed:
        raise InputError(f"{out / FILE} has another seed than {word}. Choose another --out.")
    if not _is_a_file(word) and (earlier.exercises, earlier.own) != (asked.exercises, None):
        raise InputError(f"{out / FILE} sets other exercises. Give that file in place of {word}.")
    return kept


def save(assignment: Assignment, folder: Path) -> None:
    own = _way_to(assignment.own, folder.resolve()) if assignment.own else None
    write(folder / FILE, assignment.to_json(own), mode=0o600)


def with_kept_seed(assignment: Assignment, folder: Path) -> Assignment:
    """A folder keeps one assignment and one seed for good, so that marks can be repeated."""
    if not (folder / FILE).exists():
        return assignment
    earlier = _read(folder / FILE)
    if earlier.name != assignment.name:
        raise InputError(
            f"{folder} belongs to the assignment {earlier.name}. Choose another --out."
        )
    return replace(assignment, seed=earlier.seed)


def load(path: Path) -> Assignment:
    assignment = _read(path)
    if assignment.own and not assignment.own.is_dir():
        raise InputError(f'{path}: "own" names {assignment.own}, and there is no such folder')
    for exercise in assignment.exercises:
        if exercise not in assignment.catalogue:
            raise InputError(f'{path}: there is no exercise called "{exercise}"')
    return assignment


def _read(path: Path) -> Assignment:
    try:
        stored = json.loads(path.read_bytes())
    except ValueError as error:
        raise InputError(f"{path} is not an assignment file: {error}") from error
    match stored:
        case {"format": int(newer)} if newer > FORMAT:
            raise InputError(f"{path} was written by a later release. Upgrade search-course.")
        case {
            "name": str(name),
            "exercises": [_, *_] as exercises,
            "seed": str(seed),
            "own": str() | None as own,
        } if NAME.fullmatch(name) and seed:
            folder = (path.parent / own).resolve() if own else None
            return Assignment(name, tuple(dict.fromkeys(map(str, exercises))), seed, folder)
    raise InputError(
        f'{path} is not an assignment file, with "name", "exercises", "seed" and "own"'
    )


def _way_to(target: Path, start: Path) -> str:
    """Relative where possible, so that the two folders can move together."""
    same_drive = target.drive == start.drive
    return Path(os.path.relpath(target, start) if same_drive else target).as_posix()
