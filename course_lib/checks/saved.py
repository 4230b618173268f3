"""`check_saved`: the score of the notebook that the learner has saved."""

import os
import sys
import time
from pathlib import Path

from . import report
from .catalogue import Catalogue
from .engine import check_submission
from .notebook import is_in_a_notebook, learners_seed, show
from .submission import read_submission


def check_saved(file: str | Path) -> None:
    """Score the saved notebook in a fresh process, as a grader will. Save it first.

    `file` is used where Jupyter does not say which notebook this is.
    """
    if "NBGRADER_EXECUTION" in os.environ:  # nbgrader has just run every check itself.
        return
    path = _this_notebook() or Path(file)
    if not path.is_file():
        print(
            f"There is no {path.name} in {path.resolve().parent}. If you renamed this notebook, "
            "put its new name in this cell. On Colab, download it and upload it to Files first."
        )
        return
    submission, catalogue = read_submission(path), Catalogue.near(path.parent)
    verdicts = check_submission(submission, submission.found(catalogue), catalogue, learners_seed())
    saved = time.strftime("%H:%M:%S on %d %B", time.localtime(path.stat().st_mtime))
    heading = f"This is {path.name} as it was saved at {saved}."
    if needed := submission.local_imports():
        heading += f" It imports {' and '.join(needed)}, which you must hand in with it."
    width = max((len(verdict.id) for verdict in verdicts), default=0)
    rows = [report.score_line(verdict, width) for verdict in verdicts]
    text = "\n".join([f"{report.total(verdicts)}. {heading}", *rows])
    if is_in_a_notebook():
        show(report.scores_html(verdicts, heading), text)
    else:
        print(text)


def _this_notebook() -> Path | None:
    """The file that VS Code or Jupyter started this kernel for, if it is still there."""
    named = getattr(sys.modules["__main__"], "__vsc_ipynb_file__", None)
    path = Path(named or os.environ.get("JPY_SESSION_NAME", ""))
    places = (path, Path(path.name)) if path.is_absolute() else (Path(path.name),)
    return next((each for each in places if each.suffix == ".ipynb" and each.is_file()), None)
