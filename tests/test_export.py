"""The lessons, as nbconvert exports them."""

import base64
import html
import os
import re
import subprocess
import sys
import unicodedata
from pathlib import Path

import nbconvert
import nbformat
import pytest

LESSONS = sorted((Path(__file__).parent.parent / "docs" / "notebooks").glob("*.ipynb"))


def shown(notebook):
    outputs = (output for cell in notebook.cells for output in cell.get("outputs", []))
    return [output.data for output in outputs if "data" in output]


def letters(text):
    """What survives typesetting, which changes spaces, signs and ligatures."""
    return re.sub("[^A-Za-z0-9]", "", unicodedata.normalize("NFKC", text))


def captions(notebook):
    """The words inside a lesson's pictures, with how often each also stands outside them."""
    pages = "".join(
        data.get("text/html") or html.escape(data["text/plain"]) for data in shown(notebook)
    )
    pictures = b"".join(map(base64.b64decode, re.findall(r"svg\+xml;base64,([\w+/=]+)", pages)))
    labels = map(html.unescape, re.findall(r"<text[^>]*>([^<]*)", pictures.decode()))
    sentences = {letters(label) for label in labels if re.match("[A-Z][a-z]{3}", label)}
    outside = html.unescape(re.sub("<[^>]*>", "", pages))
    outside = letters(outside + "".join(cell.source for cell in notebook.cells))
    return {words: outside.count(words) for words in sentences}


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.name)
def test_a_lesson_becomes_a_pdf_without_inkscape(path, tmp_path, program):
    program("xelatex"), program("pandoc")
    # The tour is run first, so that live widgets are exported too.
    command = [sys.executable, "-m", "nbconvert", "--to", "pdf", "--output-dir", tmp_path, path]
    command += ["--PDFExporter.latex_count=1", "--PDFExporter.verbose=True"]
    command += ["--SVG2PDFPreprocessor.inkscape=absent"]
    if path.stem == "tour":
        command.append("--execute")
    environment = os.environ | {"JUPYTER_CONFIG_DIR": str(tmp_path)}
    done = subprocess.run(
        command, capture_output=True, encoding="utf-8", env=environment, cwd=tmp_path
    )
    assert done.returncode == 0, done.stderr[-3000:]
    assert "Overfull \\hbox" not in done.stdout
    pdf = tmp_path / f"{path.stem}.pdf"
    text = subprocess.check_output([program("pdftotext"), pdf, "-"], encoding="utf-8")
    # Plain text would draw its counters with this sign, and a missing glyph comes out as U+FFFF.
    assert not {"●", "\uffff", "\ufffd"} & set(text)
    notebook = nbformat.read(path, 4)
    plain = "".join(data["text/plain"] for data in shown(notebook))
    prose = "".join(cell.source for cell in notebook.cells)
    assert text.count("Who wins") == plain.count("Who wins\n---") + prose.count("Who wins")
    assert (wanted := captions(notebook)), "the lesson has no caption to look for"
    assert [words for words, times in wanted.items() if letters(text).count(words) <= times] == []


@pytest.mark.parametrize("exporter", [nbconvert.HTMLExporter, nbconvert.SlidesExporter])
def test_slides_and_pages_keep_the_pictures_and_solutions(exporter):
    notebook = nbformat.read(LESSONS[-1], 4)
    page, _ = exporter().from_notebook_node(notebook)
    pictures = sum(data.get("text/html", "").count("<img") for data in shown(notebook))
    assert page.count('src="data:image/svg+xml') == pictures > 10
    assert page.count(">Who wins</h4>") == 2
