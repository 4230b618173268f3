"""What every lesson must be: runnable, complete, and clean enough for a code host."""

import re
from copy import deepcopy
from urllib.parse import unquote

import nbformat
import pytest

from course_lib.checks.materials import course_files, course_folder
from tests.notebooks.outputs import steady_text
from tests.notebooks.sections import LESSONS, section_links, section_of
from tools.refresh_lessons import run_lesson, tidy

# Not exercises/, which is made from solutions/ and may hold a learner's own work.
NOTEBOOKS = LESSONS + sorted(course_folder("solutions").glob("*.ipynb"))
CLOSING = ["mistakes", "recap", "check", "notes", "reading", "next"]


def each(files):
    return pytest.mark.parametrize("file", files, ids=lambda f: f"{f.parent.name}/{f.stem}")


def sources(file, kind):
    return [cell.source for cell in nbformat.read(file, 4).cells if cell.cell_type == kind]


def test_there_are_eight():
    assert [file.stem[:2] for file in LESSONS] == [f"0{number}" for number in range(8)]


@pytest.fixture(
    scope="module",
    params=[
        pytest.param(file, id=file.stem, marks=pytest.mark.xdist_group(file.stem))
        for file in LESSONS
    ],
)
def fresh_run(request, tmp_path_factory):
    """A lesson's file, and the lesson just run with one more cell that asks about numba."""
    file = request.param
    notebook, copy = nbformat.read(file, 4), tmp_path_factory.mktemp("lesson") / file.name
    notebook.cells.append(nbformat.v4.new_code_cell("import sys; print('numba' in sys.modules)"))
    nbformat.write(notebook, copy)
    return file, run_lesson(copy)


def test_stored_outputs_are_current(fresh_run):
    file, fresh = deepcopy(fresh_run)
    tidy(fresh)
    advice = f"Run: python tools/refresh_lessons.py notebooks/{file.name}"
    for stored, now in zip(nbformat.read(file, 4).cells, fresh.cells[:-1], strict=True):
        assert steady_text(stored) == steady_text(now), f"{stored.source}\n\n{advice}"


def test_runs_on_a_fresh_kernel(fresh_run):
    file, fresh = fresh_run
    *outputs, numba = [output for cell in fresh.cells for output in cell.get("outputs", [])]
    assert numba.text.strip() == str(file.stem.startswith("07"))
    # A fault while a widget is displayed prints a traceback, but does not fail its cell.
    assert not [output.evalue for output in outputs if output.output_type == "error"]
    assert not [o.text for o in outputs if o.get("name") == "stderr" and "Warning" in o.text]


@each(LESSONS[1:])
def test_has_every_part(file):
    prose, code = ("\n".join(sources(file, kind)) for kind in ("markdown", "code"))
    assert code.count("explore(") >= 2
    assert f"../exercises/{file.name}" in prose
    quizzes = [
        c.source for c in nbformat.read(file, 4).cells if "quiz" in c.metadata.get("tags", [])
    ]
    assert len(quizzes) >= 3
    for quiz in quizzes:
        assert quiz.count("✓") == 1
        assert quiz.count("✗") == quiz.count("<details>") - 1 >= 1


@each(LESSONS)
def test_is_stored_as_one_clean_run(file):
    notebook = nbformat.read(file, 4)
    nbformat.validate(notebook)
    counts = [cell.execution_count for cell in notebook.cells if cell.cell_type == "code"]
    assert counts == list(range(1, len(counts) + 1))


@each(NOTEBOOKS)
def test_holds_no_widget_and_no_local_path(file):
    text = file.read_text(encoding="utf-8")
    assert not re.findall(
        r"vnd\.jupyter\.widget|site-packages|ipykernel_\d|[\s\"']/(?:tmp|home|root|work)/", text
    )


@each(NOTEBOOKS)
def test_links_lead_to_files_that_a_learner_has(file):
    links = re.findall(r"\]\((?!https?:|#)([^)#\s]+)", "\n".join(sources(file, "markdown")))
    assert {(file.parent / unquote(link)).resolve() for link in links} <= set(
        course_files().values()
    )


@each(LESSONS)
def test_each_section_opens_a_cell_that_carries_its_id(file):
    chapter, sections = file.stem[1], []
    for cell in nbformat.read(file, 4).cells:
        is_prose = cell.cell_type == "markdown"
        headings = re.findall(r"^## .*", cell.source, re.MULTILINE) if is_prose else []
        if section := section_of(cell):
            assert headings == cell.source.splitlines()[:1]
            assert cell.id == f"section-{section.replace('.', '-')}"
            assert not section[-1].isdigit() or cell.source.startswith(f"## {section} ")
            sections.append(section)
        else:
            assert not headings
    numbers = range(1, len(sections) - len(CLOSING) + 1)
    assert sections == [f"{chapter}.{name}" for name in (*numbers, *CLOSING)]


@each(LESSONS)
def test_links_to_sections_name_the_cell_that_opens_them(file):
    for words, lesson, fragment in section_links(file):
        cells = nbformat.read(file.with_name(lesson), 4).cells
        [section] = [section_of(cell) for cell in cells if fragment == f"cell-id={cell.id}"]
        assert re.findall(r"\d+\.\d+", words) == re.findall(r"\d+\.\d+", section)
