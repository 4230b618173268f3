"""What was set: the exercises, and the private seed of the cases that grade them."""

import json
import os
import re
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import nbformat

from ..checks.catalogue import Catalogue
from ..checks.materials import course_files, course_folder
from ..core import say, sentences
from ..search import InputError
from .exercise_headings import is_core
from .outputs import write
from .release import role
from .suggestions import suggestion

FILE = "assignment.json"
FORMAT = 1
DEFAULT_NAME = "assignment"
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
            say(
                "assignment.no_notebook",
                "No notebook beside {check} has an answer cell whose nbgrader `grade_id` is "
                "{exercise}.",
                check=self.catalogue.source(exercise),
                exercise=exercise,
            )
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
            unknown = say(
                "assignment.unknown_word",
                '"{word}" is neither a chapter ({first} to {last}) nor an exercise.',
                word=word,
                first=min(chapters),
                last=max(chapters),
            )
            raise InputError(sentences(unknown, suggestion(word, catalogue)))
    if own and not any(map(draft.is_own, exercises)):
        if not (theirs := list(filter(draft.is_own, catalogue))):
            raise InputError(
                say(
                    "assignment.no_checks",
                    "{folder} holds no check. A check is a .py file that is named after its "
                    "function.",
                    folder=own,
                )
            )
        exercises += theirs
    if not exercises:
        raise InputError(
            say("assignment.nothing_named", "Name a chapter, such as 3, or some exercises.")
        )
    if name is None:
        notebooks = {draft.notebook(exercise).stem for exercise in exercises}
        name = re.sub(r"\W+", "_", notebooks.pop()) if len(notebooks) == 1 else DEFAULT_NAME
    if not NAME.fullmatch(name):
        raise InputError(
            say(
                "assignment.bad_name",
                'The name "{name}" may hold only letters, digits, _ and -',
                name=name,
            )
        )
    return replace(draft, name=name, exercises=tuple(catalogue.in_order(set(exercises))))


def _core_of(notebook: Path) -> list[str]:
    core, in_core = [], False
    for cell in nbformat.read(notebook, as_version=4).cells:
        if (says_core := is_core(cell)) is not None:
            in_core = says_core
        elif in_core and role(cell).get("solution"):
            core.append(role(cell).grade_id)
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
        raise InputError(
            say(
                "assignment.other_seed",
                "{kept} and {given} have different seeds. Choose another --out.",
                kept=out / FILE,
                given=word,
            )
        )
    if not _is_a_file(word) and (earlier.exercises, earlier.own) != (asked.exercises, None):
        raise InputError(
            say(
                "assignment.other_exercises",
                "{kept} sets other exercises. Give that file in place of {given}.",
                kept=out / FILE,
                given=word,
            )
        )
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
            say(
                "assignment.folder_taken",
                "{folder} belongs to the assignment {name}. Choose another --out.",
                folder=folder,
                name=earlier.name,
            )
        )
    return replace(assignment, seed=earlier.seed)


def load(path: Path) -> Assignment:
    assignment = _read(path)
    if assignment.own and not assignment.own.is_dir():
        raise InputError(
            say(
                "assignment.own_is_gone",
                "{path}: `own` names {folder}, and there is no such folder",
                path=path,
                folder=assignment.own,
            )
        )
    for exercise in assignment.exercises:
        if exercise not in assignment.catalogue:
            raise InputError(
                say(
                    "assignment.unknown_exercise",
                    '{path}: there is no exercise called "{name}"',
                    path=path,
                    name=exercise,
                )
            )
    return assignment


def _read(path: Path) -> Assignment:
    try:
        stored = json.loads(path.read_bytes())
    except ValueError as error:
        raise InputError(
            say(
                "assignment.not_json",
                "{path} is not an assignment file: `{error}`",
                path=path,
                error=str(error),
            )
        ) from error
    match stored:
        case {"format": int(newer)} if newer > FORMAT:
            raise InputError(
                say(
                    "classroom.later_release",
                    "{path} was written by a later release. Upgrade `search-course`.",
                    path=path,
                )
            )
        case {
            "name": str(name),
            "exercises": [_, *_] as exercises,
            "seed": str(seed),
            "own": str() | None as own,
        } if NAME.fullmatch(name) and seed:
            folder = (path.parent / own).resolve() if own else None
            return Assignment(name, tuple(dict.fromkeys(map(str, exercises))), seed, folder)
    raise InputError(
        say(
            "assignment.missing_fields",
            "{path} is not an assignment file, which has `name`, `exercises`, `seed` and `own`.",
            path=path,
        )
    )


def _way_to(target: Path, start: Path) -> str:
    """Relative where possible, so that the two folders can move together."""
    same_drive = target.drive == start.drive
    return Path(os.path.relpath(target, start) if same_drive else target).as_posix()
