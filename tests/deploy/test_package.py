"""What the wheel holds. prove_package.py installs it and runs it."""

import shutil
import sys
import zipfile

import pytest

from tests.lab.lifecycle import PROJECT
from tests.lab.system import run

PACKAGES = ("bot", "matchers")


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a fresh repository: uncommitted changes count, and ignored files do not."""
    folder = tmp_path_factory.mktemp("repository")
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(PROJECT / name, folder)
    for name in PACKAGES:
        shutil.copytree(PROJECT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    for step in (["init"], ["add", "."], ["commit", "--message=All"]):
        run(*git, *step, cwd=folder)
    return folder


@pytest.fixture(scope="module")
def wheel(repository):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir=dist", ".", cwd=repository)
    return next(repository.glob("dist/*.whl"))


def test_the_wheel_has_every_file_of_the_packages(repository, wheel):
    files = (path for name in PACKAGES for path in (repository / name).rglob("*") if path.is_file())
    with zipfile.ZipFile(wheel) as archive:
        packed = {name for name in archive.namelist() if name.startswith(PACKAGES)}
    assert packed == {str(path.relative_to(repository)) for path in files}
