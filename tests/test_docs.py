"""The code in the README, the manual and the docstrings is run."""

import doctest
import inspect
import re
import shlex
import subprocess
import sys
from pathlib import Path

import bouton
import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE
    )


def run_examples(text, name, names):
    test = doctest.DocTestParser().get_doctest(text, names, name, name, 0)
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    assert runner.run(test).failed == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert not blocks(page, "python"), "write examples as pycon, so that they are run"
    run_examples("\n".join(blocks(page, "pycon")), page.name, {})
    for block in blocks(page, "console"):
        for line, expected in re.findall(
            r"^\$ (bouton .*)\n((?:[^$].*\n|\n)*)", block, re.MULTILINE
        ):
            command = [sys.executable, "-X", "utf8", "-m", *shlex.split(line)]
            done = subprocess.run(command, capture_output=True, encoding="utf-8")
            assert doctest.OutputChecker().check_output(
                expected, done.stdout + done.stderr, doctest.ELLIPSIS
            )
    for target in re.findall(r"\]\(([\w./-]+)(?:#[\w-]+)?\)", page.read_text("utf-8")):
        assert (page.parent / target).exists()


@pytest.mark.parametrize("name", bouton.__all__)
def test_a_public_name_is_documented(name):
    public = getattr(bouton, name)
    members = vars(public).items() if inspect.isclass(public) else ()
    methods = [
        getattr(public, key)
        for key, member in members
        if not key.startswith("_")
        and (inspect.isfunction(member) or isinstance(member, property | classmethod))
    ]
    assert ">>> " in public.__doc__, "the reference shows an example of each name"
    for documented in public, *methods:
        assert documented.__doc__, documented
        run_examples(inspect.getdoc(documented), name, dict(vars(bouton)))


def test_the_demo_fits_one_screen_and_its_commands_work():
    demo = [sys.executable, "-X", "utf8", ROOT / "docs" / "demo.py"]
    lines = subprocess.check_output(demo, encoding="utf-8").splitlines()
    assert len(lines) < 24
    assert max(map(len, lines)) <= 80
    assert "take 2 from heap A" in " ".join(lines)
    commands = [found[1] for line in lines if (found := re.search("bin/(bouton .*?)  ", line))]
    assert commands
    for command in commands:
        words = [sys.executable, "-m", *shlex.split(command)]
        subprocess.run(words, check=True, input=b"", capture_output=True)
