import io
import json
import re
import shutil
import zipfile
from copy import deepcopy
from dataclasses import replace

import nbformat
import pytest

from course_lib.checks.reading.submission import parse_submission, read_submission
from course_lib.classroom.assignment import chapter_notebooks, choose, load, save
from course_lib.classroom.exercise_headings import starts_an_exercise
from course_lib.classroom.handout import handout_notebook, source_notebook, to_bytes
from course_lib.classroom.outputs import Outputs
from course_lib.classroom.release import given_cell, release, role
from course_lib.classroom.sample import sample_class
from course_lib.cli import main
from course_lib.search import InputError
from tests.classroom.downloads import as_folder

EVERYTHING = [str(number) for number in chapter_notebooks()]


def assign(*words):
    return main(["assign", *map(str, words)])


def code(notebook):
    return [cell.source for cell in notebook.cells if cell.cell_type == "code"]


def released_by_nbgrader(source):
    """The steps of `nbgrader generate_assignment` that need no course database."""
    steps, notebook = pytest.importorskip("nbgrader.preprocessors"), deepcopy(source)
    notebook.cells = [
        c for c in notebook.cells if "solution-note" not in c.metadata.get("tags", ())
    ]
    for step in (
        steps.LockCells,
        steps.ClearSolutions,
        steps.ClearOutput,
        steps.ClearHiddenTests,
        steps.ClearMarkScheme,
        steps.ComputeChecksums,
        steps.CheckCellMetadata,
    ):
        notebook, _ = step().preprocess(notebook, {})
    return notebook


def text_under(folder):
    return "".join(path.read_text(encoding="utf-8") for path in folder.rglob("*.*"))


@pytest.fixture
def own(tmp_path, lift):
    return shutil.copytree(lift.own, tmp_path / "own", ignore=shutil.ignore_patterns("__pycache__"))


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


@pytest.mark.parametrize("chapter", chapter_notebooks())
def test_the_learners_copy_is_the_one_that_nbgrader_would_release(chapter):
    source = nbformat.read(chapter_notebooks()[chapter], 4)
    assert release(source) == released_by_nbgrader(source)


def test_hidden_tests_mark_schemes_and_several_solutions_go_as_in_nbgrader(lift):
    source = nbformat.read(lift.notebook("lift_presses"), 4)
    for cell in source.cells:
        if role(cell).get("solution"):
            cell.source += "\n\tif x:\n\t\t# BEGIN SOLUTION\n\t\tsecret\n\t\t# END SOLUTION\nshown"
        elif role(cell).get("grade"):
            cell.source += "\n### BEGIN HIDDEN TESTS\nsecret\n### END HIDDEN TESTS\nshown"
    task = {"schema_version": 3, "grade_id": "essay", "task": True, "locked": True, "points": 1}
    text = "Why?\n=== BEGIN MARK SCHEME ===\nsecret\n=== END MARK SCHEME ===\nshown"
    metadata = {"nbgrader": task | {"grade": False, "solution": False}}
    source.cells.append(nbformat.v4.new_markdown_cell(text, metadata=metadata))
    ours = release(source)
    assert (str(ours).count("secret"), str(ours).count("\\nshown")) == (0, 3)
    assert ours == released_by_nbgrader(source)


@pytest.mark.parametrize("chapter", chapter_notebooks())
def test_a_handout_has_the_code_that_nbgrader_would_release(chapter):
    handout = handout_notebook(choose([str(chapter)]))
    *cells, last = code(handout)
    assert cells == code(released_by_nbgrader(nbformat.read(chapter_notebooks()[chapter], 4)))[:-1]
    assert f'check_saved("{chapter_notebooks()[chapter].stem}_assignment.ipynb")' in last
    assert b"Why it works" not in to_bytes(handout)
    assert not re.search(r"Optional\W* ·", to_bytes(handout).decode())
    assert b"](../" not in to_bytes(handout)


def test_the_seed_is_private_and_survives_a_second_run(tmp_path):
    assert assign("03", "--out", tmp_path / "a") == assign(3, "--out", tmp_path / "b") == 0
    seed = load(tmp_path / "a/assignment.json").seed
    assert seed != load(tmp_path / "b/assignment.json").seed
    assert seed not in text_under(tmp_path / "a/handout")
    assert assign(3, "--core", "--out", tmp_path / "a") == 0
    core = load(tmp_path / "a/assignment.json")
    assert core.seed == seed
    assert "ida_star_path" in core.exercises
    assert set(core.exercises) < set(choose(["3"]).exercises)


def test_all_the_chapters_fit_in_one_notebook():
    assignment = choose(EVERYTHING)
    data = to_bytes(handout_notebook(assignment))
    notebook = nbformat.reads(data.decode(), 4)
    nbformat.validate(notebook)
    ids = [role(cell).grade_id for cell in notebook.cells if role(cell)]
    assert len(ids) == len(set(ids))
    submission = parse_submission(data, "all.ipynb")
    assert tuple(submission.found(assignment.catalogue)) == assignment.exercises
    assert not submission.attempted(assignment.exercises)
    assert f"## Exercise {len(assignment.exercises)}:".encode() in data


@pytest.mark.slow
def test_all_the_solutions_pass_in_one_notebook_in_the_sandbox(tmp_path, grade):
    everything = choose(EVERYTHING)
    save(replace(everything, seed="private"), tmp_path)
    folder = as_folder(tmp_path / "class", {"ann.ipynb": to_bytes(source_notebook(everything))})
    row = grade(tmp_path / "assignment.json", folder)["ann"]
    assert {name: int(row[name]) for name in everything.exercises} == everything.points


@pytest.mark.parametrize("exercise", choose(EVERYTHING).exercises)
def test_an_exercise_set_alone_has_all_the_given_code_that_it_needs(exercise):
    def names(submission):
        uses = {name for unit in submission.units for name in unit.uses}
        return uses, {name for unit in submission.units for name in unit.binds}

    alone = choose([exercise])
    submission = parse_submission(to_bytes(source_notebook(alone)), "one.ipynb")
    assert submission.found(alone.catalogue) == [exercise]
    used, bound = names(submission)
    assert used & names(read_submission(alone.notebook(exercise)))[1] <= bound


def test_a_teachers_checks_stay_private_unless_shared(tmp_path, own, capsys):
    out = tmp_path / "out"
    assert assign("joined_path", "--own", own, "--out", out, "--share-checks") == 0
    assert "def fewest_presses" in text_under(out / "handout")
    assert main(["check", str(out / "handout/assignment.ipynb"), "--json"]) == 1
    assert '"id": "lift_presses"' in capsys.readouterr().out
    assert assign("joined_path", "--own", own, "--out", out) == 0
    for private in ("def fewest_presses", "queue.append", "check(lift_presses)"):
        assert private not in text_under(out / "handout")


def test_an_assignment_can_move_with_the_teachers_folder(tmp_path, own):
    assert assign("--own", own, "--out", tmp_path / "week") == 0
    moved = shutil.copytree(tmp_path, tmp_path.with_name(f"{tmp_path.name}-moved"))
    assert load(moved / "week/assignment.json").own == moved / "own"


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("lift.ipynb", "1 <= reached", "0 <= reached", "A floor 0"),
        ("lift.ipynb", "### END SOLUTION", "", "the handout would show it"),
        ("lift.ipynb", '"grade_id": "lift_presses"', '"grade_id": "cell-1"', "grade_id"),
        (
            "lift_presses.py",
            "exercise = Exercise",
            "exercize = Exercise",
            "lift_presses.py, line 3",
        ),
    ],
)
def test_a_fault_in_a_teachers_exercise_is_found_first(
    tmp_path, own, capsys, file, old, new, cause
):
    edit(own / file, old, new)
    assert assign("--own", own, "--out", tmp_path / "out") == 2
    assert cause in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("core", "written", "handed_out"),
    [
        (None, "## Exercise 7: A 2\n\n**Optional** · 5 min", "## Exercise 2: A 2\n\n5 min"),
        (None, "## Exercise 7\n\nHard · 5 min", "## Exercise 2\n\nHard · 5 min"),
        (False, "## 练习 7：甲 2\n\n选做 · 5 分钟 · 4 分", "## 练习 2：甲 2\n\n5 分钟 · 4 分"),
        (False, "## 第7题\n\n5 分钟 · 4 分", "## 第2题\n\n5 分钟 · 4 分"),
        (True, "## 练习 7\n\n**必做** · 5 分钟", "## 练习 2\n\n**必做** · 5 分钟"),
    ],
)
def test_a_heading_is_known_by_its_metadata_or_else_by_its_words(own, core, written, handed_out):
    notebook = nbformat.read(own / "lift.ipynb", 4)
    [heading] = filter(starts_an_exercise, notebook.cells)
    heading.source = written
    heading.metadata = {} if core is None else {"search_course": {"core": core}}
    nbformat.write(notebook, own / "lift.ipynb")
    cells = handout_notebook(choose(["joined_path"], own)).cells
    assert [cell.source for cell in cells if starts_an_exercise(cell)][1:] == [handed_out]


def test_core_exercises_are_found_with_no_help_from_the_words(tmp_path, monkeypatch):
    notebook = nbformat.read(chapter_notebooks()[5], 4)
    for cell in filter(starts_an_exercise, notebook.cells):
        cell.source = "## 练习"
    nbformat.write(notebook, path := tmp_path / "05_knights.ipynb")
    monkeypatch.setattr("course_lib.classroom.assignment.chapter_notebooks", lambda: {5: path})
    assert choose(["5"], core=True).exercises == ("knights_moves", "knight_jumps", "repaired_bound")


def test_two_meanings_of_one_name_are_refused(own):
    notebook = nbformat.read(own / "lift.ipynb", 4)
    notebook.cells.insert(2, given_cell("deque = list", "tables"))
    nbformat.write(notebook, own / "lift.ipynb")
    with pytest.raises(InputError, match="different meanings to deque"):
        source_notebook(choose(["4"], own))


def test_an_edited_handout_or_another_assignment_is_not_overwritten(tmp_path, capsys):
    assert assign(4, "--out", tmp_path) == 0
    edit(
        handout := tmp_path / "handout/04_bidirectional_bfs_assignment.ipynb",
        "Hand in",
        "Due Friday",
    )
    assert assign(4, "--out", tmp_path) == assign(5, "--out", tmp_path) == 2
    assert "Due Friday" in handout.read_text(encoding="utf-8")
    assert "belongs to the assignment 04_bidirectional_bfs" in capsys.readouterr().err


def test_no_file_for_students_has_a_lessons_name(tmp_path):
    assert assign(3, "--core", "--out", tmp_path, "--nbgrader") == 0
    assert {path.name for path in tmp_path.rglob("*.ipynb")} == {"03_ida_star_assignment.ipynb"}
    assert (tmp_path / "nbgrader/source/03_ida_star").is_dir()
    download = sample_class(load(tmp_path / "assignment.json"), 7, "moodle")["submissions.zip"]
    assert all("_assignment" in name for name in zipfile.ZipFile(io.BytesIO(download)).namelist())


def test_a_handout_under_the_lessons_name_is_replaced_unless_it_was_edited(tmp_path, capsys):
    old = "handout/03_ida_star.ipynb"
    Outputs(tmp_path).write_unless_edited({old: b"ours"})
    (tmp_path / old).write_bytes(b"Due Friday")
    assert assign(3, "--out", tmp_path) == 2
    assert "has been edited" in capsys.readouterr().err
    assert text_under(tmp_path / "handout") == "Due Friday"
    (tmp_path / old).write_bytes(b"ours")
    assert assign(3, "--out", tmp_path) == 0
    assert [p.name for p in (tmp_path / "handout").iterdir()] == ["03_ida_star_assignment.ipynb"]


def test_an_edited_check_is_not_lost_when_sharing_ends(tmp_path, own):
    assert assign("--own", own, "--out", tmp_path / "out", "--share-checks") == 0
    (shared := tmp_path / "out/handout/course_checks/lift_presses.py").write_text("# mine")
    assert assign("--own", own, "--out", tmp_path / "out") == 2
    assert shared.read_text() == "# mine"


def test_an_nbgrader_course_keeps_the_name_that_work_was_collected_under(tmp_path, capsys):
    old = "nbgrader/source/03_ida_star/03_ida_star.ipynb"
    Outputs(tmp_path).write_unless_edited({old: b"ours"})
    assert assign(3, "--out", tmp_path, "--nbgrader") == 0
    assert list((tmp_path / "nbgrader").rglob("*.ipynb")) == [tmp_path / old]
    assert 'check_saved("03_ida_star.ipynb")' in code(nbformat.read(tmp_path / old, 4))[-1]
    assert "still 03_ida_star.ipynb" in capsys.readouterr().err


@pytest.mark.parametrize("core", [False, True])
def test_a_handout_says_how_to_start_and_keeps_the_chapters_conventions(core):
    first, second, *_ = handout_notebook(choose(["2"], core=core)).cells
    place = "`02_heuristics_assignment.ipynb` in `my-course`"
    for words in (place, "python run.py start", "`check(your", "`replay(your"):
        assert words in first.source
    assert "core" not in first.source
    assert "The *usual goal* has the tiles in order" in second.source


def test_a_handout_promises_only_the_checks_that_students_have(lift):
    def words(assignment, shared):
        return "\n".join(cell.source for cell in handout_notebook(assignment, shared).cells)

    private, shared = words(lift, False), words(lift, True)
    for promise in ("`check(your", "`replay(your", "course_checks", "run the cell below"):
        assert (promise in private, promise in shared) == (False, True)
    assert "Checked after you hand in" in private and "after you hand" not in shared
    assert "out of 2, which leaves out `lift_presses`" in words(
        choose(["joined_path"], lift.own), False
    )


@pytest.mark.parametrize(
    ("words", "cause"),
    [(["0"], "1 to 7"), (["iddfs"], "Is it iddfs_path"), ([], "Name a chapter")],
)
def test_what_is_not_in_the_course_is_refused(words, cause):
    with pytest.raises(InputError, match=cause):
        choose(words)


def test_the_first_format_opens_and_a_later_one_is_refused(tmp_path):
    stored = {"format": 1, "name": "w1", "exercises": ["iddfs_path"], "seed": "ab", "own": None}
    (path := tmp_path / "assignment.json").write_text(json.dumps(stored), encoding="utf-8-sig")
    assert (load(path).exercises, load(path).seed) == (("iddfs_path",), "ab")
    for change, cause in [({"format": 2}, "later release"), ({"seed": ""}, "not an assignment")]:
        path.write_text(json.dumps(stored | change))
        with pytest.raises(InputError, match=cause):
            load(path)
