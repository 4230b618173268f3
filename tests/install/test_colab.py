"""The route in docs/install.md, on the versions that Colab pins."""

import json
import re
import shutil

import nbformat
import pytest

from course_lib.views.display import WIDGET
from tests.install.environments import ROOT, Environment, outputs

# What the course and Jupyter share with Google's list: pip-freeze.txt in googlecolab/backend-info,
# at commit 003ff57. That is for Python 3.13, and one of these versions does not run on 3.11.
PINS = """
anywidget==0.9.21 cloudpickle==3.1.2 filelock==4.2.4 ipykernel==6.17.1 ipython==7.34.0
ipywidgets==7.7.1 jinja2==3.1.6 jupyter-client==7.4.9 jupyter-core==5.9.1 jupyter-server==2.20.0
lazy-loader==0.6 matplotlib==3.10.0 nbclient==0.10.4 nbconvert==7.17.2 nbformat==5.11.1
networkx==3.7;python_version>='3.12' networkx notebook==6.5.7 numba==0.61.2 numpy==2.1.3
openpyxl==3.1.5 pandas==2.2.3 pip platformdirs==4.13.6 psutil==5.9.5 pygments==2.21.0
pytest==8.4.2 pyzmq==27.0.2 requests==2.32.4 setuptools==80.10.2 tornado==6.6 tqdm==4.67.3
traitlets==5.7.1 babel==2.18.0
"""


def run_cell(environment, folder, source):
    cells = [nbformat.v4.new_code_cell(source)]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), folder / "cell.ipynb")
    return environment.execute(folder / "cell.ipynb")


def unloaded_links(notebook):
    """Colab loads a shown widget and those that its state names, and no other."""
    models = notebook.metadata.get("widgets", {}).get(WIDGET.replace("view", "state"), {})
    models = models.get("state", {})
    shown = [output.data.get(WIDGET) for output in outputs(notebook, "display_data")]
    loaded = [view.model_id for view in shown if view]
    for name in loaded:
        named = set(re.findall("[0-9a-f]{32}", json.dumps(models[name])))
        loaded += named.intersection(models).difference(loaded)
    links = {name for name, model in models.items() if "Link" in model["model_name"]}
    assert links
    return links.difference(loaded)


@pytest.mark.slow
def test_the_course_on_colabs_versions(wheel, tmp_path):
    colab = Environment(tmp_path / "env", *PINS.split())
    pinned = colab.versions()
    shutil.copy(wheel, tmp_path)
    (documented,) = re.findall("^%pip .*", (ROOT / "docs/install.md").read_text("utf-8"), re.M)
    run_cell(colab, tmp_path, documented)
    (changed,) = colab.versions() ^ pinned
    assert changed.startswith("search-course")

    colab.run("search-course", "start", ".", "--copy-only", cwd=tmp_path)
    for file in sorted(tmp_path.glob("notebooks/*.ipynb")):
        lesson = colab.execute(file)
        assert not outputs(lesson, "error"), file.name
        assert not unloaded_links(lesson), file.name
    solved = colab.execute(tmp_path / "solutions/03_ida_star.ipynb")
    *verdicts, total = (output.data["text/plain"] for output in outputs(solved, "display_data"))
    assert len(verdicts) == 6 and all(" passes" in verdict for verdict in verdicts)
    assert "6 of 6 passed" in total

    # Without --no-deps, pip adds JupyterLab but still changes nothing that is there.
    run_cell(colab, tmp_path, documented.replace("--no-deps ", ""))
    assert pinned < colab.versions()
    assert any(line.startswith("jupyterlab==") for line in colab.versions())
