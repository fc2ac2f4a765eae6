"""What comes out of a printer can be read."""

import ast
import re
import warnings
from pathlib import Path

import bouton as b
import pytest
from bouton._render import latex_text
from lab import BROWSER_FLAGS, sync_playwright
from test_worksheets import SHEET

ROOT = Path(__file__).parent.parent
LARGE = [
    b.exercise(b.Wythoff, seed=27057).position,
    b.Wythoff(24, 24),
    b.Nim([32, 5]),
    b.Nimble([3, 29]),
    b.Hackenbush.stalks([29]),
    b.Nim([12]) + b.Cram(4, 4) + b.Nimble([2, 9]),
]
WHOLE = b.Worksheet([*SHEET.exercises, *map(b.Exercise, LARGE)])
LEAST_POINTS = """(images) => Math.min(...images.flatMap((image) => {
    const sizes = [...atob(image.src.split(",")[1]).matchAll(/font-size="([\\d.]+)"/g)];
    return sizes.map((size) => (0.75 * size[1] * image.width) / image.naturalWidth);
}))"""


def test_no_text_of_a_picture_is_under_7_points_in_latex(pdflatex):
    latex = WHOLE.to_latex(key=True)
    assert min(map(float, re.findall(r"scale=([\d.]+)", latex))) * 10 * 72 / 72.27 >= 7
    assert "Overfull" not in pdflatex(b.Worksheet(map(b.Exercise, LARGE)).to_latex())[1]


def test_nor_when_the_page_is_printed(program):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=program("chromium"), args=BROWSER_FLAGS
        )
        page = browser.new_page(viewport={"width": 673, "height": 1000})  # A4, within its margins.
        page.emulate_media(media="print")
        page.set_content(WHOLE.to_html(key=True))
        assert page.locator("img").evaluate_all(LEAST_POINTS) >= 7
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_our_own_signs_print():
    """These are in the Python that writes documents. Its readers know many more."""
    folders = "_core", "_games", "_partizan"
    files = [file for name in folders for file in (ROOT / "python/bouton" / name).rglob("*.py")]
    nodes = [node for file in files for node in ast.walk(ast.parse(file.read_text("utf-8")))]
    signs = {sign for node in nodes if isinstance(node, ast.Constant) for sign in str(node.value)}
    assert "∞" in signs
    assert [sign for sign in signs if sign > "~" and "U+" in latex_text.escape(sign)] == []


@pytest.mark.parametrize(
    ("export", "way_out"),
    [
        (lambda: b.Worksheet([b.Question("Why?")], title="Phương").to_latex(), "to_html"),
        (
            lambda: b.Assignment(
                lambda _: b.Worksheet([b.Question("Why?")]), ["Phương"]
            ).to_latex(),
            "to_html",
        ),
        (lambda: b.Game(range, name="ương")(1).explain().to_latex(), "to_html"),
        (lambda: b.Game(range, name="ương")(1).draw().to_tikz(), "SVG"),
    ],
)
def test_a_sign_that_does_not_print_gets_a_warning(export, way_out):
    with pytest.warns(b.NimWarning, match=rf"'ư' as \[U\+01B0\].*{way_out}") as caught:
        export()
    assert [warning.filename for warning in caught] == [__file__]


def test_showing_it_in_a_notebook_does_not_warn():
    with warnings.catch_warnings(action="error"):
        assert "U+01B0" in b.Game(range, name="ương")(1).draw()._repr_mimebundle_()["text/latex"]
