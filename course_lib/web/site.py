"""The web edition: a static site that Sphinx builds from the course's own notebooks."""

import os
import shutil
import tempfile
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path
from unittest.mock import patch

from jinja2 import Environment, PackageLoader

from ..classroom.workspace import copy_course
from ..core import say
from ..search import InputError

MARKER = ".search-course-site"
TITLE = say("site.title", "Iterative deepening")


def build_site(out: Path) -> None:
    """Run the lessons and write the site to `out`, over any earlier build there."""
    if not all(map(find_spec, ("myst_nb", "sphinx_book_theme", "latex2mathml"))):
        raise InputError(
            say(
                "site.needs_packages",
                'The web edition needs more packages: run `pip install ".[site]"` in a copy of '
                "the repository.",
            )
        )
    if out.exists() and any(out.iterdir()) and not (out / MARKER).exists():
        raise InputError(
            say(
                "site.folder_in_use",
                "{folder} holds other files. Name a new or empty folder.",
                folder=out,
            )
        )
    from sphinx.cmd.build import build_main

    with tempfile.TemporaryDirectory() as scratch:
        source, built = Path(scratch, "source"), Path(scratch, "built")
        shutil.copytree(str(files(__package__) / "sphinx_source"), source)
        (source / "index.md").write_text(home_page(), encoding="utf-8")
        copy_course(source)
        options = ["--fail-on-warning", "--doctree-dir", str(Path(scratch, "doctrees"))]
        with patch.dict(os.environ, SEARCH_COURSE_WEB="1", JUPYTER_PREFER_ENV_PATH="1"):
            if build_main([*options, str(source), str(built)]):
                raise InputError(
                    say("site.failed", "The site was not built; Sphinx's messages above say why.")
                )
        (built / MARKER).touch()
        shutil.copytree(built, out, dirs_exist_ok=True)


def home_page() -> str:
    """Its Markdown."""
    templates = Environment(loader=PackageLoader(__package__), keep_trailing_newline=True)
    return templates.get_template("index.md").render(say=say, title=TITLE)


def jupyter_anchor(heading: str) -> str:
    """The anchor that JupyterLab gives a heading, so that one link serves in both places."""
    return heading.replace(" ", "-")
