"""Each chapter's source notebook against its checks, its lesson and the learner's copy."""

import json
import re
from itertools import takewhile
from shutil import which
from subprocess import run

import nbformat
import pytest

from course_lib.checks.catalogue import CHAPTERS, Catalogue
from course_lib.checks.engine import check_submission
from course_lib.checks.materials import course_folder
from course_lib.checks.reading.parsing import units_of
from course_lib.checks.reading.submission import read_submission
from course_lib.classroom.release import release
from tools.make_exercises import learners_copy

CATALOGUE = Catalogue()
chapters = pytest.mark.parametrize("chapter", range(1, 8), ids="ch{:02}".format)


def path_of(kind, chapter):
    (path,) = course_folder(kind).glob(f"{chapter:02}_*.ipynb")
    return path


def source_of(chapter):
    return nbformat.read(path_of("solutions", chapter), as_version=4)


def verdicts_on(path, chapter, **keywords):
    submission = read_submission(path)
    assert submission.found(CATALOGUE) == CATALOGUE.chapter(chapter)
    return check_submission(submission, CATALOGUE.chapter(chapter), CATALOGUE, **keywords)


def cells_by_exercise(notebook):
    for place, cell in enumerate(notebook.cells):
        if cell.cell_type == "markdown" and cell.source.startswith("## Exercise"):
            rest = takewhile(lambda c: not c.source.startswith("## "), notebook.cells[place + 1 :])
            yield [cell, *rest]


def marked(cells, key):
    (cell,) = (cell for cell in cells if cell.metadata.get("nbgrader", {}).get(key))
    return cell


def test_no_two_chapters_share_a_name():
    assert len(list(CHAPTERS.glob("ch*/[a-z]*.py"))) == len(list(CATALOGUE))


@chapters
def test_the_solutions_pass(chapter):
    verdicts = verdicts_on(path_of("solutions", chapter), chapter)
    assert [v.message for v in verdicts if v.status != "passed"] == []


@pytest.mark.slow
@pytest.mark.parametrize("seed", ["one", "two"])
@chapters
def test_the_solutions_pass_under_private_seeds(chapter, seed):
    verdicts = verdicts_on(path_of("solutions", chapter), chapter, seed=seed)
    assert [v.message for v in verdicts if v.status != "passed"] == []


@chapters
def test_nothing_in_the_handout_is_attempted(chapter, tmp_path):
    nbformat.write(release(source_of(chapter)), tmp_path / "handout.ipynb")
    verdicts = verdicts_on(tmp_path / "handout.ipynb", chapter)
    assert {(v.status, v.score) for v in verdicts} == {("not_attempted", 0)}


def written_by_us(text, ids):
    """The cells of a learner's copy, less what a learner may add. A stub counts by its checksum."""
    try:
        notebook = json.loads(text)
    except ValueError:
        return None
    ids = {*ids, *notebook["metadata"].get("search_course_cells", "").split()}
    return [
        (cell["id"], marks, None if marks.get("solution") else "".join(cell["source"]))
        for cell in notebook["cells"]
        if (marks := cell["metadata"].get("nbgrader", {})) or cell.get("id") in ids
    ]


def as_committed(path):
    command = ["git", "show", f"HEAD:./{path.name}"]
    return run(command, cwd=path.parent, capture_output=True).stdout if which("git") else b""


@chapters
def test_the_learners_copy_has_not_drifted(chapter):
    """A learner may have done anything to the copy, so the committed one may stand in for it."""
    fresh, path = release(source_of(chapter)), path_of("exercises", chapter)
    ids = {cell.id for cell in fresh.cells}
    copies = [written_by_us(text, ids) for text in (path.read_bytes(), as_committed(path))]
    is_current = written_by_us(json.dumps(fresh), ids) in copies
    assert is_current, f"run `python tools/make_exercises.py {chapter}`"


def test_drift_is_a_cell_that_the_source_lost_and_not_one_that_a_learner_added():
    def agree(source, copy):
        fresh = release(source)
        ids = {cell.id for cell in fresh.cells}
        return written_by_us(json.dumps(fresh), ids) == written_by_us(json.dumps(copy), ids)

    source = source_of(3)
    copy = learners_copy(source)
    copy.cells.insert(3, nbformat.v4.new_markdown_cell("My notes"))
    marked(copy.cells[:6], "solution").source = "my answer"
    assert agree(source, copy)
    del source.cells[0]
    assert not agree(source, copy)


@chapters
def test_each_exercise_is_stated_in_full(chapter):
    notebook = source_of(chapter)
    names = []
    for cells in cells_by_exercise(notebook):
        name = marked(cells, "solution").metadata.nbgrader.grade_id
        names.append(name)
        points, check = CATALOGUE[name].points, marked(cells, "grade")
        assert (check.source, check.metadata.nbgrader.points) == (f"check({name})", points)
        notes = [cell for cell in cells if "solution-note" in cell.metadata.get("tags", ())]
        prose = "\n".join(c.source for c in cells if c.cell_type == "markdown" and c not in notes)
        assert re.search(rf"(Core|Optional)\S* · \d+ minutes · {points} points?\b", prose), name
        assert len(re.findall(r"<summary>.*Hint", prose)) in (2, 3), name
        assert notes, name
    assert names == CATALOGUE.chapter(chapter)
    assert notebook.cells[-1].source == f'check_saved("{path_of("solutions", chapter).name}")'
    assert not any(cell.get("outputs") for cell in notebook.cells)


@chapters
def test_the_set_up_imports_what_a_verdict_tells_the_learner_to_run(chapter):
    given = CATALOGUE.given_cells(CATALOGUE.chapter(chapter)[0])
    imported = {name for unit in units_of(given[0]) for name in unit.binds}
    assert {"check", "check_saved", "replay"} <= imported


@chapters
def test_the_kinds_are_mixed(chapter):
    kinds = [CATALOGUE[name].kind for name in CATALOGUE.chapter(chapter)]
    assert len(kinds) >= 5
    assert sum(kind in ("write", "repair", "design") for kind in kinds) >= 3
    assert kinds.count("predict") <= 1
