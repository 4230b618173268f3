"""Set an assignment: the handout, the private record of it, and any exports."""

from pathlib import Path
from traceback import extract_tb

from ..checks.catalogue import FOLDER_BESIDE_A_NOTEBOOK
from ..checks.engine import check_submission
from ..checks.reading.submission import parse_submission
from ..core import say
from ..search import InputError
from .assignment import FILE, Assignment, save, with_kept_seed
from .gradescope import autograder_zip
from .handout import handout_notebook, source_notebook, to_bytes
from .nbgrader_course import nbgrader_files, notebook_name
from .outputs import Outputs
from .spreadsheet import error_at

HOLD_THE_SEED = ("gradescope.zip", "nbgrader/nbgrader_config.py")


def assign(
    assignment: Assignment,
    out: Path,
    *,
    share_checks: bool = False,
    nbgrader: bool = False,
    gradescope: bool = False,
) -> list[Path]:
    """Write the assignment into `out`, keeping a seed that is there. Returns what it wrote."""
    assignment = with_kept_seed(assignment, out)
    _try_own_solutions(assignment)
    notebook = handout_notebook(assignment, share_checks)
    handout = {assignment.handout: to_bytes(notebook)}
    if share_checks:
        handout |= assignment.own_files(FOLDER_BESIDE_A_NOTEBOOK)
    files = {f"handout/{name}": data for name, data in handout.items()}
    written = [out / "handout", out / FILE]
    if nbgrader:
        course = nbgrader_files(
            assignment, share_checks, notebook_name(assignment, out / "nbgrader")
        )
        files |= {f"nbgrader/{name}": data for name, data in course.items()}
        written.append(out / "nbgrader")
    if gradescope:
        files["gradescope.zip"] = autograder_zip(assignment)
        written.append(out / "gradescope.zip")
    # The handout under an earlier name, and checks that were shared last time and are not now.
    earlier = [
        *out.glob(f"handout/{assignment.name}.ipynb"),
        *out.glob(f"handout/{FOLDER_BESIDE_A_NOTEBOOK}/*.py"),
    ]
    stale = {path.relative_to(out).as_posix() for path in earlier} - files.keys()
    # They are emptied with the same care as the rest is written, so that no edit is lost.
    Outputs(out).write_unless_edited(files | dict.fromkeys(stale, b""), private=HOLD_THE_SEED)
    for name in stale:
        (out / name).unlink()
    save(assignment, out)
    return written


def _try_own_solutions(assignment: Assignment) -> None:
    """A check that fails its own solution would fail the whole class."""
    if not (own := list(filter(assignment.is_own, assignment.exercises))):
        return
    try:
        solved = parse_submission(to_bytes(source_notebook(assignment)), "solutions.ipynb")
        verdicts = check_submission(solved, own, assignment.catalogue, assignment.seed)
    except SyntaxError as error:
        raise error_at(str(error.filename), error.lineno, error.msg) from error
    except Exception as error:
        for frame in reversed(extract_tb(error.__traceback__)):
            if Path(frame.filename).parent == assignment.own:
                raise error_at(frame.filename, frame.lineno, repr(error)) from error
        raise
    for verdict in verdicts:
        if verdict.status != "passed":
            where = assignment.notebook(verdict.id)
            raise InputError(
                say(
                    "assignment.own_solution_fails",
                    "The solution in {notebook} fails its check:\n{verdict}",
                    notebook=where,
                    verdict=verdict.message,
                )
            )
