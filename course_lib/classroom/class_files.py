"""The files about the whole class: grades.csv, the upload, the report and the zip of pages."""

import zipfile
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from ..core import Message, say, sentences
from . import pages
from .assignment import Assignment
from .gradebook import Row, gradebook_csv
from .identity.students import Student
from .outputs import Outputs, replacing, write
from .overrides import BLANK
from .rosters.roster import Export, Roster


@dataclass
class Summary:
    reading: Message  # how the download's names were read
    notices: list[Message]
    rows: list[Row] = field(default_factory=list)
    ran: int = 0  # students whose code was run; the rest were unchanged or had none
    written: list[Path] = field(default_factory=list)


def write_class_files(
    assignment: Assignment,
    students: Sequence[Student],
    roster: Roster | None,
    outputs: Outputs,
    summary: Summary,
) -> None:
    out, by_label = outputs.folder, {row.student: row for row in summary.rows}
    rows = {student: by_label[student.label] for student in students}
    outputs.keep_only("answers", (f"{row.page}.py" for row in rows.values() if row.checked))
    outputs.keep_only("feedback", (f"{row.page}.html" for row in rows.values()))
    tables = {"grades.csv": gradebook_csv(summary.rows, assignment.points)}
    if isinstance(roster, Export):
        tables[f"upload-{roster.platform.lower()}.csv"] = _upload(assignment, rows, roster, summary)
    for name, data in tables.items():
        summary.written.append(path := outputs.write_beside_edits(name, data))
        if path.name != name:
            summary.notices.append(
                say(
                    "grade.table_edited",
                    "{name} has been edited or is open, so it was not replaced: the new marks are "
                    "in {new}. Changes made in overrides.csv are kept in every run.",
                    name=name,
                    new=path.name,
                )
            )
    _set_old_tables_aside(outputs, summary)
    if not (out / "overrides.csv").exists():
        write(out / "overrides.csv", BLANK)
    _zip_pages(rows, out)
    report = pages.report(assignment, summary.rows, summary.reading, summary.notices)
    write(out / "report.html", report)
    summary.written += [out / "report.html", out / "feedback", out / "feedback.zip"]


def _upload(
    assignment: Assignment, rows: dict[Student, Row], export: Export, summary: Summary
) -> bytes:
    scores = {s.id: row.score for s, row in rows.items() if s.person and row.score is not None}
    upload, notices = export.upload(scores, assignment.max_score)
    summary.notices += notices
    if strangers := [student.label for student in rows if not student.person]:
        summary.notices.append(
            say(
                "grade.not_in_upload",
                "Not matched, so not in the upload: {names}.",
                names="; ".join(strangers),
            )
        )
    return upload


def _set_old_tables_aside(outputs: Outputs, summary: Summary) -> None:
    """Move old marks away, so that nobody uploads them by mistake."""
    tables = [*outputs.folder.glob("upload-*.csv"), *outputs.folder.glob("grades (*).csv")]
    for path in sorted(set(tables) - set(summary.written)):
        if outputs.is_ours(path):
            aside = outputs.write_beside_edits(f"out-of-date/{path.name}", path.read_bytes())
            with suppress(PermissionError):  # Excel has it open.
                path.unlink()
            moved = say(
                "grade.old_table_moved",
                "{name} has old marks, so it is now in {folder}/.",
                name=path.name,
                folder=aside.parent.name,
            )
            advice = say("grade.give_gradebook", "To get a new one, give --gradebook.")
            summary.notices.append(sentences(moved, advice) if len(summary.written) == 1 else moved)
        elif len(summary.written) == 1 and path.name.startswith("upload-"):
            summary.notices.append(
                say(
                    "grade.old_upload",
                    "{name} was not renewed, so do not upload it.",
                    name=path.name,
                )
            )


def _zip_pages(rows: dict[Student, Row], out: Path) -> None:
    """Canvas and Moodle take back only what is named after a file that they sent."""
    sent = [submission for student in rows for submission in student.submissions]
    from_a_platform = any(submission.platform for submission in sent)
    with (
        replacing(out / "feedback.zip") as stream,
        zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive,
    ):
        for student, row in rows.items():
            page = f"{row.page}.html"
            names = [submission.return_as for submission in student.submissions]
            for name in filter(None, names if from_a_platform else [page]):
                archive.write(out / "feedback" / page, name)
