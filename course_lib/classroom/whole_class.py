"""Grade a class: from a download to the gradebook, the pages and the report."""

import shutil
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from filelock import FileLock, Timeout
from tqdm import tqdm

from ..checks.sections import section_name
from ..core import Message, listed, say, say_count, sentences
from ..search import InputError
from . import pages
from .assignment import Assignment, chapter_notebooks, save
from .class_files import Summary, write_class_files
from .download import Entry, list_download
from .first_format import first_memory, first_references
from .gradebook import NamedMistake, Row
from .identity.directory import Directory
from .identity.enrolment import enrol
from .identity.file_names import FileNames
from .identity.layouts import Download, Reading
from .identity.references import Register
from .identity.students import Student
from .lateness import is_late
from .lines import lines
from .memory import Memory, Settings
from .one_student import StudentGrader, StudentResult
from .outputs import Outputs, file_stems, write
from .overrides import TOTAL, Changes, read_overrides
from .pool import Unfinished, cores, run_each
from .rosters import Roster, read_roster
from .rosters.canvas import CanvasGradebook
from .sandbox import bubblewrap

STUDENT_SECONDS = 1800  # Far beyond the checks' own limits: only for a fault of ours.


@dataclass(frozen=True)
class Options:
    settings: Settings = field(default_factory=Settings)
    forget: bool = False  # the settings of the last run
    jobs: int | None = None
    sandbox: bool = True
    again: bool = False


def grade(assignment: Assignment, download: Path, out: Path, options: Options) -> Summary:
    """Grade a folder or zip into `out`. All input is checked before any student's code is run."""
    _keep_apart(download, out)
    remembered = Memory.load(out)
    memory = remembered or first_memory(out, assignment.name, options.settings.column)
    settings, notices = (Memory() if options.forget else memory).completed(options.settings)
    try:
        roster = _roster(assignment, settings, options.settings)
        reading, students = _identify(assignment, download, out, settings, roster)
    except InputError as error:  # The cause may be an option that was not typed this time.
        raise InputError(lines(error.args[0], *notices)) from error
    if isinstance(roster, CanvasGradebook):  # In the next export, that column has marks in it.
        settings = replace(settings, column=roster.heading)
    encoding = settings.encoding
    earlier = memory.references if remembered else first_references(out, students, encoding)
    register = Register(students, earlier)
    changes = read_overrides(out / "overrides.csv", register, assignment.points, encoding)
    private = filter(None, [download, out, assignment.own, settings.gradebook])
    launcher = bubblewrap(private) if options.sandbox else []

    notices += [
        say("grade.left_out", "Left out {name}, which is not a submission.", name=name)
        for name in reading.left_out
    ]
    summary = Summary(
        _how_it_was_read(download, reading, students, roster), notices + register.notices()
    )
    outputs = Outputs(out)
    outputs.state.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(outputs.state / "lock", timeout=0):
            save(assignment, out)
            if options.again:
                shutil.rmtree(outputs.state / "results", ignore_errors=True)
            task = _Task(StudentGrader(assignment, launcher, outputs.state / "results"), out)
            rows = _rows(students, changes, settings)
            _mark_all(rows, task, options.jobs or cores(), summary)
            memory.keep(settings, register.references(), out)
            write_class_files(assignment, students, roster, outputs, summary)
    except Timeout as error:
        raise InputError(
            say(
                "grade.another_run",
                "Another run is grading into {folder}. Wait for it to finish.",
                folder=out,
            )
        ) from error
    return summary


def _keep_apart(download: Path, out: Path) -> None:
    ours = [out.resolve() / name for name in ("feedback", "answers", "feedback.zip")]
    if download.resolve() == out.resolve() or any(map(download.resolve().is_relative_to, ours)):
        raise InputError(
            say(
                "grade.out_among_submissions",
                "The results would be written among the submissions in {path}. Choose another "
                "--out.",
                path=download,
            )
        )


def _roster(assignment: Assignment, settings: Settings, asked: Settings) -> Roster | None:
    path = settings.gradebook
    roster = (
        read_roster(path, assignment.name, settings.column, settings.encoding) if path else None
    )
    if asked.column and not (roster and roster.platform):
        raise InputError(
            say(
                "grade.column_needs_export",
                "--column needs a Canvas or Moodle export as --gradebook",
            )
        )
    return roster


def _identify(
    assignment: Assignment, download: Path, out: Path, settings: Settings, roster: Roster | None
) -> tuple[Reading, list[Student]]:
    handouts = [Path(assignment.handout).stem, *(p.stem for p in chapter_notebooks().values())]
    names = FileNames(assignment.name, handouts, assignment.exercises)
    directory = Directory(roster, names)
    entries = list_download(download, out, settings.encoding)
    reading = Download(download.resolve().stem, entries, names, directory).read(settings.layout)
    if not reading.submissions:
        raise InputError(say("grade.no_submissions", "{path} holds no submissions", path=download))
    return reading, enrol(reading.submissions, directory, names)


def _how_it_was_read(
    download: Path, reading: Reading, students: Sequence[Student], roster: Roster | None
) -> Message:
    name, size, names = download.resolve().name, len(reading.submissions), reading.first_names
    if not roster:
        read = say_count(
            "grade.read_students",
            "Read {download} as {count} student ({names}).",
            "Read {download} as {count:,} students ({names}).",
            size,
            download=name,
            names=names,
        )
        return sentences(read, *reading.method)
    matched = sum(bool(student.person and student.submissions) for student in students)
    return sentences(
        say_count(
            "grade.read_submissions",
            "Read {download} as {count} submission ({names}).",
            "Read {download} as {count:,} submissions ({names}).",
            size,
            download=name,
            names=names,
        ),
        *reading.method,
        say(
            "grade.matched",
            "Work was found for {matched:,} of the {listed:,} in the {roster}.",
            matched=matched,
            listed=len(roster.people),
            roster=roster.title,
        ),
        None if matched else say("grade.right_roster", "Is it the right one?"),
    )


def _rows(
    students: Sequence[Student], changes: dict[Student, Changes], settings: Settings
) -> list[tuple[list[Entry], Row]]:
    stems, rows = file_stems(student.name for student in students), []
    for student in students:
        row = Row(student.label, student.id, is_late(student, settings.due), bool(student.files))
        row.name, row.page = student.name, stems[student.name]
        row.notes, row.changes = student.notes, changes.get(student, Changes())
        rows.append((student.files, row))
    return rows


@dataclass
class _Task:
    """Runs in the pool, so that drawing the pages uses every core too."""

    grader: StudentGrader
    out: Path

    def __call__(self, work: tuple[list[Entry], Row]) -> tuple[Row, bool]:
        files, row = work
        outcome = self.grader.mark(files)
        return self.record(row, outcome), outcome.ran

    def record(self, row: Row, outcome: StudentResult) -> Row:
        marked = outcome.marked
        row.file, row.problem = outcome.file, outcome.problem
        row.notes += outcome.notes
        for verdict in marked.verdicts:
            row.checked[verdict.id], row.statuses[verdict.id] = verdict.score, verdict.status
            if (failure := verdict.failure) and failure.mistake:
                row.mistakes[verdict.id] = NamedMistake(
                    failure.mistake_id, failure.mistake, section_name(failure.section)
                )
            row.notes += verdict.doubts
        if marked.verdicts and not marked.attempted:
            row.notes.append(
                say(
                    "grade.nothing_attempted",
                    "No exercise was attempted: the file may not have been saved.",
                )
            )
        unmarked = [name for name in self.grader.assignment.exercises if name not in row.scores]
        if row.scores and unmarked and TOTAL not in row.changes.scores:
            row.notes.append(
                say(
                    "grade.overrides_alone",
                    "The score is from overrides.csv alone, with nothing for {exercises}.",
                    exercises=listed(unmarked),
                )
            )
        page = pages.feedback(self.grader.assignment, row, marked.verdicts)
        write(self.out / "feedback" / f"{row.page}.html", page)
        if marked.verdicts:
            write(self.out / "answers" / f"{row.page}.py", marked.script.encode(errors="replace"))
        return row


def _mark_all(
    work: Sequence[tuple[list[Entry], Row]], task: _Task, jobs: int, summary: Summary
) -> None:
    results = run_each(task, work, jobs, STUDENT_SECONDS)
    label = str(say("grade.progress", "Grading"))
    bar = "{l_bar}{bar}| {n_fmt}/{total_fmt} [{elapsed}<{remaining}]"  # without tqdm's own words
    for (_, row), result in tqdm(results, label, len(work), bar_format=bar, disable=None):
        if isinstance(result, Unfinished):
            row.notes.append(result.reason)
            result = (
                task.record(
                    row,
                    StudentResult(
                        problem=say("grade.own_fault", "The grading program itself failed.")
                    ),
                ),
                True,
            )
        summary.rows.append(result[0])
        summary.ran += result[1]
    summary.rows.sort(key=lambda row: (row.name.casefold(), row.name))
