"""An assignment as a Gradescope autograder: the zip, and the program that runs inside it."""

import io
import json
import sys
import zipfile
from importlib.metadata import requires
from pathlib import Path
from typing import Any

from ..checks.materials import PACKAGE
from ..core import say, sentences
from .assignment import FILE, Assignment, chapter_notebooks, load
from .download import list_download
from .one_student import StudentGrader, StudentResult
from .outputs import write
from .sandbox import another_user

SCRIPTS = Path(__file__).with_name("gradescope_scripts")
NOT_GRADED = say("gradescope.not_graded", "NOT GRADED.")
HAND_IN_AGAIN = say("gradescope.hand_in_again", "Please hand in your notebook again.")


def autograder_zip(assignment: Assignment) -> bytes:
    """It carries this very release of the course, so that it marks as `grade` does."""
    code = (path for path in PACKAGE.rglob("*") if path.is_file())
    needed = [line for line in requires("search-course") or () if "extra ==" not in line]
    files = {
        **{path.name: path.read_bytes().replace(b"\r\n", b"\n") for path in SCRIPTS.iterdir()},
        "requirements.txt": "\n".join(r for r in needed if not r.startswith("jupyterlab")).encode(),
        FILE: assignment.to_json("own" if assignment.own else None),
        **assignment.own_files("own", notebooks=True),
        **{
            path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes()
            for path in code
            if not {"__pycache__", "course"} & set(path.relative_to(PACKAGE).parts)
        },
        # The checks restore a deleted set-up cell from these.
        **{
            f"course_lib/course/solutions/{path.name}": path.read_bytes()
            for path in chapter_notebooks().values()
        },
    }
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in sorted(files.items()):
            info = zipfile.ZipInfo(name)
            info.create_system = 3  # Unix, without which the mode is ignored
            info.external_attr = (0o100755 if (SCRIPTS / name).exists() else 0o100644) << 16
            archive.writestr(info, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def results(outcome: StudentResult) -> dict[str, Any]:
    """The content of results.json."""
    if outcome.problem:
        # Gradescope has no empty score, so the student is told plainly that this is not a mark.
        return {
            "score": 0,
            "output": str(sentences(NOT_GRADED, outcome.problem, HAND_IN_AGAIN)),
            "output_format": "text",
        }
    return {
        "score": outcome.marked.score,
        "output": str(
            say(
                "gradescope.graded",
                "Graded {file}. The results appear after the due date.",
                file=outcome.file,
            )
        ),
        "output_format": "text",
        "tests": [
            {
                "name": verdict.id,
                "score": verdict.score,
                "max_score": verdict.max_score,
                "status": "passed" if verdict.status == "passed" else "failed",
                "output": verdict.message,
                "output_format": "text",
                # Shown sooner, each new try would give away another of the private cases.
                "visibility": "after_due_date",
            }
            for verdict in outcome.marked.verdicts
        ],
    }


def run_autograder(root: Path) -> None:
    files = [entry for entry in list_download(root / "submission") if not entry.is_folder]
    outcome = StudentGrader(load(root / "source" / FILE), another_user(), store=None).mark(files)
    write(root / "results" / "results.json", json.dumps(results(outcome)).encode())


if __name__ == "__main__":
    run_autograder(Path(sys.argv[1]))
