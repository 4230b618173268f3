"""Sphinx settings for the web edition. No page may need the network."""

from typing import Any

import nbformat
from docutils import nodes
from latex2mathml.converter import convert

from course_lib import core
from course_lib.core import say
from course_lib.web.site import TITLE

language = core.language()  # for the words of Sphinx and its theme
project = html_title = str(TITLE)
author = str(say("site.author", "the search-course contributors"))
copyright = str(say("site.copyright", "2027, {author} (MIT licence)", author=author))
extensions = ["myst_nb"]

myst_enable_extensions = ["dollarmath", "tasklist"]
myst_dmath_double_inline = True
myst_heading_anchors = 3
myst_heading_slug_func = "course_lib.web.site.jupyter_anchor"
myst_enable_checkboxes = True
nb_execution_mode = "force"
nb_execution_excludepatterns = ["exercises/*", "solutions/*"]
nb_execution_raise_on_error = True
nb_execution_timeout = 300
nb_output_stderr = "remove"
nb_merge_streams = True
nb_ipywidgets_js: dict[str, Any] = {}  # Steppers bring their own script.
nb_render_markdown_format = "myst"

html_theme = "sphinx_book_theme"
html_theme_options = {"use_download_button": False, "home_page_in_toc": True}
html_math_renderer = "mathml"
html_copy_source = False
html_show_search_summary = False  # It fetches each page found, which fails from a disk.
html_static_path = ["static"]
html_css_files = ["course.css"]

LINES_PER_CELL = 10_000  # MyST-NB numbers the lines of the nth cell from n * 10,000.


def write_mathml(writer: Any, node: nodes.Element) -> None:
    """Browsers draw MathML themselves, so the site ships no script for mathematics."""
    display = "block" if isinstance(node, nodes.math_block) else "inline"
    writer.body.append(convert(node.astext(), display=display))
    raise nodes.SkipNode


def anchor_sections(app: Any, page: nodes.document) -> None:
    """JupyterLab finds a section by `#cell-id=section-3-4`. Make the same link work here."""
    source = app.env.doc2path(app.env.docname)
    if source.suffix != ".ipynb":
        return
    cells = nbformat.read(source, 4).cells
    targets = app.env.metadata[app.env.docname].setdefault("myst_slugs", {})
    for section in page.findall(nodes.section):
        cell = cells[section.line // LINES_PER_CELL - 1]
        anchor = f"cell-id={cell.get('id')}"
        if "section" in cell.metadata.get("search_course", {}) and anchor not in targets:
            section["ids"].append(anchor)
            targets[anchor] = (section.line, anchor, section[0].astext())


def setup(app: Any) -> None:
    app.connect("doctree-read", anchor_sections)
    app.add_html_math_renderer("mathml", (write_mathml, None), (write_mathml, None))
