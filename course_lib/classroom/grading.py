"""Grade a class: from a download to the gradebook, the pages and the report."""

import shutil
import zipfile
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from filelock import FileLock, Timeout
from tqdm import tqdm

from ..search import InputError
from . import pages
from .assignment import Assignment, chapter_notebooks, save
from .download import list_download
from .gradebook import Row, gradebook_csv
from .layouts import Submission, find_submissions, handed_in_at
from .marking import Choice, Marker
from .outputs import Outputs, file_stems, replacing, write
from .overrides import BLANK, Changes, read_overrides
from .pool import Failure, cores, run_each
from .roster import Person, Roster, read_roster
from .sandbox import bubblewrap

STUDENT_SECONDS = 1800  # Far beyond the checks' own limits: only for a fault of ours.


@dataclass(frozen=True)
class Options:
    gradebook: Path | None = None  # exported from Canvas or Moodle
    column: str | None = None
    due: datetime | None = None
    jobs: int | None = None
    sandbox: bool = True
    again: bool = False


@dataclass
class Summary:
    rows: list[Row] = field(default_factory=list)
    ran: int = 0  # students whose code was run; the rest were unchanged or had none
    notices: list[str] = field(default_factory=list)
    written: list[Path] = field(default_factory=list)


def grade(assignment: Assignment, download: Path, out: Path, options: Options) -> Summary:
    """Grade a folder or zip into `out`. All input is checked before any student's code is run."""
    _keep_apart(download, out)
    handouts = [path.stem for path in chapter_notebooks().values()]
    submissions, notices = find_submissions(
        list_download(download, skip=out), assignment.name, handouts, download.stem
    )
    if not submissions:
        raise InputError(f"{download} holds no submissions")
    roster, people = None, {}
    if options.gradebook:
        roster = read_roster(options.gradebook, assignment.name, options.column)
        people = _enrol(submissions, roster)
    ids = {submission.student: submission.id for submission in submissions}
    changes = read_overrides(out / "overrides.csv", ids, assignment.points)
    private = filter(None, [download, out, assignment.own, options.gradebook])
    launcher = bubblewrap(private) if options.sandbox else []

    outputs, summary = Outputs(out), Summary(notices=notices)
    outputs.state.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(outputs.state / "lock", timeout=0):
            save(assignment, out)
            if options.again:
                shutil.rmtree(outputs.state / "results", ignore_errors=True)
            marker = Marker(assignment, launcher, outputs.state / "results")
            _mark_all(submissions, marker, changes, outputs, options, summary)
            _write_class_files(assignment, submissions, roster, people, outputs, summary)
    except Timeout as error:
        raise InputError(f"Another run is grading into {out}. Wait for it to finish.") from error
    return summary


def _keep_apart(download: Path, out: Path) -> None:
    ours = [out.resolve() / name for name in ("feedback", "answers", "feedback.zip")]
    if download.resolve() == out.resolve() or any(map(download.resolve().is_relative_to, ours)):
        raise InputError(f"The results would be written among {download}. Choose another --out.")


def _enrol(submissions: list[Submission], roster: Roster) -> dict[str, Person]:
    """Match the students to the roster, and add those on it who handed nothing in."""
    people = roster.match(submissions)
    for submission in submissions:
        if person := people.get(submission.student):
            submission.id, submission.late = person.id, submission.late or person.late
        else:
            submission.notes.append(f"No single row of the {roster.platform} gradebook matches.")
    matched = {person.id for person in people.values()}
    names = {submission.student for submission in submissions}
    for person in roster.people:
        if person.id not in matched:
            name = f"{person.name} ({person.id})" if person.name in names else person.name
            name += " in the gradebook" if name in names else ""
            submissions.append(Submission(name, platform=roster.platform, id=person.id))
            people[name] = person
            names.add(name)
    return people


@dataclass
class _Task:
    """Runs in the pool, so that drawing the pages uses every core too."""

    marker: Marker
    out: Path

    def __call__(self, work: tuple[Submission, Row]) -> tuple[Row, bool]:
        submission, row = work
        choice = self.marker.mark(submission.files)
        return self.record(row, choice), choice.ran

    def record(self, row: Row, choice: Choice) -> Row:
        marked = choice.marked
        row.file, row.problem = choice.file, choice.problem
        row.notes += choice.notes
        for verdict in marked.verdicts:
            row.checked[verdict.id], row.statuses[verdict.id] = verdict.score, verdict.status
            if verdict.failure and verdict.mistake:
                row.mistakes[verdict.id] = verdict.mistake, verdict.failure.section
            row.notes += verdict.doubts
        if marked.verdicts and not marked.attempted:
            row.notes.append("No exercise was attempted: the file may not have been saved.")
        page = pages.feedback(self.marker.assignment, row, marked.verdicts)
        write(self.out / "feedback" / f"{row.page}.html", page)
        if marked.verdicts:
            write(self.out / "answers" / f"{row.page}.py", marked.script.encode(errors="replace"))
        return row


def _mark_all(
    submissions: list[Submission],
    marker: Marker,
    changes: dict[str, Changes],
    outputs: Outputs,
    options: Options,
    summary: Summary,
) -> None:
    stems = file_stems(submission.student for submission in submissions)
    work = []
    for submission in submissions:
        name, moment = submission.student, options.due and handed_in_at(submission)
        late = submission.late or bool(options.due and moment and moment > options.due)
        row = Row(name, submission.id, late, bool(submission.files), page=stems[name])
        row.notes, row.changes = submission.notes, changes.get(name, Changes())
        work.append((submission, row))
    task = _Task(marker, outputs.folder)
    results = run_each(task, work, options.jobs or cores(), STUDENT_SECONDS)
    for (_, row), result in tqdm(results, "Grading", len(work), unit=" students", disable=None):
        if isinstance(result, Failure):
            row.notes.append(f"The fault: {result.reason}")
            result = task.record(row, Choice(problem="The grader met a fault of its own.")), True
        summary.rows.append(result[0])
        summary.ran += result[1]
    summary.rows.sort(key=lambda row: (row.student.casefold(), row.student))


def _write_class_files(
    assignment: Assignment,
    submissions: list[Submission],
    roster: Roster | None,
    people: dict[str, Person],
    outputs: Outputs,
    summary: Summary,
) -> None:
    out, rows = outputs.folder, summary.rows
    outputs.keep_only("answers", (f"{row.page}.py" for row in rows if row.checked))
    if gone := outputs.keep_only("feedback", (f"{row.page}.html" for row in rows)):
        names = ", ".join(name.removesuffix(".html") for name in gone)
        summary.notices.append(f"Graded last time, but not in this download: {names}.")
    gradebooks = {"grades.csv": gradebook_csv(rows, assignment.points)}
    if roster:
        scores = {
            people[row.student].id: row.score
            for row in rows
            if row.student in people and row.score is not None
        }
        upload, notices = roster.filled(scores, assignment.max_score)
        gradebooks[f"upload-{roster.platform.lower()}.csv"] = upload
        summary.notices += notices
        if strangers := [row.student for row in rows if row.student not in people]:
            summary.notices.append(f"Not matched, so not in the upload: {'; '.join(strangers)}.")
    for name, data in gradebooks.items():
        summary.written.append(path := outputs.write_beside_edits(name, data))
        if path.name != name:
            summary.notices.append(
                f"{name} has been edited or is open, so it was left alone: the new marks are in "
                f"{path.name}. Changes made in overrides.csv are kept in every run."
            )
    if not (out / "overrides.csv").exists():
        write(out / "overrides.csv", BLANK)
    _zip_pages(submissions, rows, out)
    write(out / "report.html", pages.report(assignment, rows, summary.notices))
    summary.written += [out / "report.html", out / "feedback", out / "feedback.zip"]


def _zip_pages(submissions: list[Submission], rows: list[Row], out: Path) -> None:
    """Canvas and Moodle take back only what is named after a file that they sent."""
    page_of = {row.student: f"{row.page}.html" for row in rows}
    with (
        replacing(out / "feedback.zip") as stream,
        zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive,
    ):
        for submission in submissions:
            page = page_of[submission.student]
            if name := submission.return_as if submission.platform else page:
                archive.write(out / "feedback" / page, name)
