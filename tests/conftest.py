import os
import shutil
import subprocess

import bouton
import pytest
from hypothesis import settings
from samples import SAMPLES

# Names load on first use, and many tests evaluate code among all of them.
for name in bouton.__all__:
    getattr(bouton, name)

# Windows would have the programs that tests start write in its own code page.
os.environ["PYTHONUTF8"] = "1"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(params=SAMPLES, ids=repr)
def position(request):
    return request.param


@pytest.fixture(scope="session")
def program():
    """Finds a program. Without it a test is skipped, except in CI, where it fails."""

    def find(name):
        path = shutil.which(name)
        if path is None:
            (pytest.fail if os.environ.get("BOUTON_NO_SKIPS") else pytest.skip)(
                f"{name} is not installed"
            )
        return path

    return find


@pytest.fixture
def pdflatex(program, tmp_path):
    """Compiles a document, and returns the text of the PDF and the log."""

    def compile_document(source):
        (tmp_path / "page.tex").write_text(source, "ascii")
        command = [program("pdflatex"), "-interaction=nonstopmode", "-halt-on-error", "page.tex"]
        done = subprocess.run(
            command, cwd=tmp_path, capture_output=True, text=True, errors="replace"
        )
        assert done.returncode == 0, done.stdout[-2000:]
        text = subprocess.check_output([program("pdftotext"), "page.pdf", "-"], cwd=tmp_path)
        return text.decode(), done.stdout

    return compile_document


@pytest.fixture(scope="module")
def lab(program, tmp_path_factory):
    from lab import running

    with running(tmp_path_factory.mktemp("lab"), program("chromium")) as lab:
        yield lab
