"""Lets `pytest 03_ida_star.ipynb` run one test for each exercise in a notebook.

Every pytest run loads this module, so the engine is imported only once a notebook is found.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from .verdict import Verdict


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.suffix != ".ipynb":
        return None
    if parent.session.isinitpath(file_path) or b"course_lib" in file_path.read_bytes():
        return Notebook.from_parent(parent, path=file_path)
    return None


class Notebook(pytest.File):
    """A notebook of exercises. Those selected are checked together, as a grader checks them."""

    def collect(self) -> Iterator[pytest.Item]:
        from ..search import InputError
        from .catalogue import Catalogue
        from .reading.submission import read_submission

        try:
            self.submission = read_submission(self.path)
            self.catalogue = Catalogue.near(self.path.parent)
        except InputError as error:
            raise self.CollectError(str(error)) from None
        for name in self.submission.found(self.catalogue):
            yield Answer.from_parent(self, name=name)

    def setup(self) -> None:
        from .engine import check_submission

        names = [item.name for item in self.session.items if item.parent is self]
        verdicts = check_submission(self.submission, names, self.catalogue)
        self.verdicts: dict[str, Verdict] = dict(zip(names, verdicts, strict=True))


class Answer(pytest.Item):
    """One exercise."""

    def runtest(self) -> None:
        assert isinstance(self.parent, Notebook)
        verdict = self.parent.verdicts[self.name]
        if verdict.status != "passed":
            pytest.fail(verdict.message, pytrace=False)

    def reportinfo(self) -> tuple[Any, int, str]:
        return self.path, 0, self.name
