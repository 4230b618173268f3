import pytest

from tests.install.environments import ROOT, uv


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    uv("build", ROOT, "--out-dir", folder)  # By way of the source archive.
    return next(folder.glob("*.whl"))


@pytest.fixture(autouse=True)
def no_checkout(monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
