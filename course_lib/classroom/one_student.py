"""Find the right file among those a student handed in, and mark it.

Each file's result is stored under a digest of all that it depends on, so a second run marks only
what has changed.
"""

import hashlib
import json
import re
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Self

from ..checks.engine import check_submission
from ..checks.materials import PACKAGE
from ..checks.reading.notebook_file import MOST_CHARACTERS_OF_CODE
from ..checks.reading.submission import parse_submission
from ..checks.verdict import Verdict
from ..core import Text, listed, say, sentences
from ..search import InputError
from ..worker.process import Process
from ..worker.protocol import Modules
from .assignment import Assignment
from .course_copies import is_in_the_courses_place, is_our_solutions
from .download import Entry, is_undecoded
from .outputs import write

MAX_CANDIDATES, MAX_LOOKED_AT = 20, 200
# Canvas and Moodle put their own words before a file's name, and Canvas numbers a second upload.
MODULE = re.compile(
    r"(?:.*?_\d+_\d+_|.*?_assignsubmission_file_)?(?P<name>[^\W\d]\w{0,60})(?:-\d+)?\.py"
)
NOTHING = say("student.nothing", "Nothing was handed in.")


class _OtherWork(InputError):
    """A file can be read, but does not answer what was set."""


@dataclass
class FileResult:
    """The verdicts on one file."""

    verdicts: list[Verdict] = field(default_factory=list)
    script: str = ""

    @property
    def score(self) -> int:
        return sum(verdict.score for verdict in self.verdicts)

    @property
    def attempted(self) -> int:
        return sum(verdict.status != "not_attempted" for verdict in self.verdicts)

    def save(self, path: Path) -> None:
        stored = {**vars(self), "verdicts": [verdict.to_dict() for verdict in self.verdicts]}
        write(path, json.dumps(stored).encode())

    @classmethod
    def load(cls, path: Path) -> Self | None:
        try:
            stored = json.loads(path.read_bytes())
        except (FileNotFoundError, ValueError):  # never marked, or cut short by a power failure
            return None
        return cls(list(map(Verdict.from_dict, stored["verdicts"])), stored["script"])


@dataclass
class StudentResult:
    """Which of a student's files was graded, and its result."""

    file: str = ""
    problem: Text = ""  # why no file could be marked
    marked: FileResult = field(default_factory=FileResult)
    notes: list[Text] = field(default_factory=list)
    ran: bool = False  # whether any code had to be run this time


class StudentGrader:
    def __init__(self, assignment: Assignment, launcher: Sequence[str], store: Path | None) -> None:
        self.assignment, self.launcher = assignment, launcher
        self.store = store and store / _fingerprint(assignment, bool(launcher))

    def mark(self, files: Sequence[Entry]) -> StudentResult:
        """Mark each notebook and script, and take the best: dates in a download prove nothing."""
        problems: list[Text] = []
        expected: list[Text] = []
        outcome = StudentResult()
        candidates = _without_our_solutions(self._candidates(files, problems), outcome, problems)
        if len(candidates) > MAX_CANDIDATES:
            outcome.notes.append(
                say(
                    "student.too_many_files",
                    "Only the {limit} most likely files were read.",
                    limit=MAX_CANDIDATES,
                )
            )
        graded, candidates = [], candidates[:MAX_CANDIDATES]
        modules = list(_modules(candidates))
        for file in candidates:
            try:
                marked, ran = self._mark_file(file, modules)
            except InputError as error:
                came_with_the_course = isinstance(error, _OtherWork) and is_in_the_courses_place(
                    file
                )
                (expected if came_with_the_course else problems).append(error.args[0])
            else:
                graded.append((file, marked))
                outcome.ran |= ran
        # An untouched handout beside a damaged file is no reason to give 0.
        if not graded or (problems and not any(marked.attempted for _, marked in graded)):
            names = listed((file.name for file in files[:5]), "commas")
            no_answers = say(
                "student.no_answer_file",
                "There is no notebook or .py file, only {names}.",
                names=names,
            )
            outcome.problem = sentences(
                *(problems or expected[:1] or [no_answers if files else NOTHING])
            )
            return outcome
        best, outcome.marked = max(graded, key=lambda pair: (pair[1].score, pair[1].attempted))
        outcome.file = best.shown
        if is_undecoded(best.shown):
            outcome.notes.append(
                say(
                    "student.add_encoding",
                    "To show the names in this zip, add --encoding, such as gbk.",
                )
            )
        times = Counter(file.name for file, _ in graded)
        called = {file: file.shown if times[file.name] > 1 else file.name for file, _ in graded}
        others = [
            say("student.other_score", "{file} scores {score}.", file=called[f], score=marked.score)
            for f, marked in graded
            if f is not best and marked.attempted
        ]
        if others or problems:
            outcome.notes += [
                say("student.several_files", "Of several files, graded {file}.", file=called[best]),
                *others,
                *problems,
            ]
        return outcome

    def _candidates(self, files: Sequence[Entry], problems: list[Text]) -> list[Entry]:
        """The likeliest first: notebooks, those with the handout's name, the newest."""
        found: list[Entry] = []
        for file in files:
            try:
                found += file.unzipped() if file.kind == ".zip" else [file]
            except InputError as error:
                problems.append(error.args[0])
        return sorted(
            (file for file in found if file.kind in (".ipynb", ".py")),
            key=lambda file: (
                file.kind != ".ipynb",
                self.assignment.name not in file.name,
                -file.modified.timestamp() if file.modified else 0,
            ),
        )

    def _mark_file(self, file: Entry, modules: Modules) -> tuple[FileResult, bool]:
        """Its result and whether code was run for it, or an InputError if it is ungradable."""
        names, catalogue = self.assignment.exercises, self.assignment.catalogue
        data = file.read()
        digest = hashlib.sha256(data + repr(modules).encode()).hexdigest()[:32]
        stored = self.store and self.store / f"{digest}{file.kind}.json"
        if stored and (marked := FileResult.load(stored)):
            return marked, False
        submission = parse_submission(data, _plain_name(file), modules)
        found = submission.found(catalogue)
        if not found:
            raise _OtherWork(
                say("student.no_exercises", "{file} holds none of the exercises.", file=file.name)
            )
        if not set(found) & set(names):
            other = catalogue.lesson(found[0]) or found[0]
            raise _OtherWork(
                say(
                    "student.other_exercises",
                    "{file} holds other exercises than those set ({other}).",
                    file=file.name,
                    other=other,
                )
            )
        sandboxed = partial(Process, wrap=lambda command: [*self.launcher, *command])
        verdicts = check_submission(submission, names, catalogue, self.assignment.seed, sandboxed)
        marked = FileResult(verdicts, submission.script())
        if stored:
            marked.save(stored)
        return marked, True


def _without_our_solutions(
    files: list[Entry], outcome: StudentResult, problems: list[Text]
) -> list[Entry]:
    """A student who hands in their whole folder hands in our solutions with it.

    A file that is handed in alone is what the student chose, so it is marked, and flagged.
    """
    ours = list(filter(is_our_solutions, files[:MAX_LOOKED_AT]))
    if len(files) == 1:
        outcome.notes += [
            say(
                "student.our_solutions",
                "{file} is a copy of the course's solutions.",
                file=file.name,
            )
            for file in ours
        ]
        return files
    outcome.notes += [
        say(
            "student.our_solutions_skipped",
            "{file} is a copy of the course's solutions, and was not marked.",
            file=file.name,
        )
        for file in ours
        if not is_in_the_courses_place(file)
    ]
    if ours and len(ours) == len(files):
        problems.append(
            say("student.only_our_solutions", "Every file is a copy of the course's solutions.")
        )
    return [file for file in files[:MAX_LOOKED_AT] if file not in ours]


def _modules(files: Sequence[Entry]) -> Iterator[tuple[str, bytes]]:
    """The scripts that a student's other files can import, by the names that the student gave."""
    for file in reversed(files):  # Of two with one name, the likelier comes last and counts.
        if (named := MODULE.fullmatch(file.name)) and file.size <= MOST_CHARACTERS_OF_CODE:
            with suppress(InputError):  # It is reported when it is marked.
                yield named["name"], file.read()


def _plain_name(file: Entry) -> str:
    """Browsers save a notebook as .ipynb.json or .ipynb.txt."""
    return file.name.removesuffix(".json").removesuffix(".txt")


def _fingerprint(assignment: Assignment, sandboxed: bool) -> str:
    """Changes with anything but the submission that could change a mark or the stored format."""
    settings = (assignment.seed, assignment.exercises, sys.version_info[:2], sandboxed)
    digest = hashlib.sha256(repr(settings).encode())
    code = ("core", "search", "puzzles", "solvers", "worker", "checks", "chapters")
    files = {
        Path(__file__),
        *(file for package in code for file in (PACKAGE / package).rglob("*.py")),
        *map(assignment.notebook, assignment.exercises),
        *(assignment.own.glob("*.py") if assignment.own else ()),
    }
    for content in sorted(file.read_bytes() for file in files):
        digest.update(content)
    return digest.hexdigest()[:16]
