"""The set-up needs no compiler on the computers that students have."""

import sys

import pytest

from tests.install.environments import ROOT, uv

VERSIONS = ["3.11", "3.12", "3.13", "3.14"]
MACHINES = {
    "x86_64-apple-darwin": VERSIONS,
    "aarch64-apple-darwin": VERSIONS,
    "x86_64-pc-windows-msvc": VERSIONS,
    "aarch64-pc-windows-msvc": VERSIONS[1:],  # PyYAML, which Jupyter needs, has no wheel for 3.11.
}
WITHOUT_NUMBA = [("x86_64-apple-darwin", "3.14")]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("machine", "version"), [(machine, v) for machine in MACHINES for v in MACHINES[machine]]
)
def test_every_version_that_pip_would_choose_has_a_wheel(machine, version, tmp_path):
    target = ["--python", sys.executable, "--python-platform", machine, "--python-version", version]
    # Like pip, this takes the newest release, even one that has only a source archive.
    chosen = uv("pip", "compile", *target, ROOT / "pyproject.toml")
    (tmp_path / "chosen.txt").write_text(chosen, encoding="utf-8")
    uv("pip", "compile", *target, "--only-binary=:all:", tmp_path / "chosen.txt")
    assert ("\nnumba==" not in chosen) == ((machine, version) in WITHOUT_NUMBA)
