import importlib.util

import bouton
import pytest
from conftest import DESK, PHONE, SITE
from playwright.sync_api import expect

ROOT = SITE.parents[1]
PAGES = [
    "index.html",
    "lessons.html",
    "examples.html",
    "manual.html",
    "manual/coin-turning.html",
    "manual/performance.html",
    "manual/notebooks/11-nim-multiplication.html",
    "reference/numbers.html",
    "rust/nim_core/index.html",
]


@pytest.mark.parametrize("address", PAGES)
@pytest.mark.parametrize("window", [PHONE | {"color_scheme": "dark"}, DESK], ids=["narrow", "wide"])
def test_a_page_fits_and_leads_to_the_others(visit, address, window):
    visitor = visit(address, **window)
    visitor.page.wait_for_load_state("networkidle")
    visitor.photograph(f"{address.replace('/', '-')}-{window['viewport']['width']}")
    visitor.assert_fits()
    visitor.page.locator(".site-bar").get_by_text("Lessons").click()
    expect(visitor.page.locator("h1")).to_contain_text("Lessons")


def test_search(visit):
    page = visit("search.html?q=Golay").page
    expect(page.locator("#search-results")).to_contain_text("Coin-turning games and nimbers")


def test_mathematics_is_typeset(visit):
    expect(
        visit("manual/coin-turning.html").page.locator("mjx-container svg").first
    ).to_be_visible()


def test_every_page_of_the_manual_and_every_public_name_is_there():
    contents = (SITE / "manual.html").read_text("utf-8")
    assert [p.name for p in ROOT.glob("docs/*.md") if f"manual/{p.stem}.html" not in contents] == []
    reference = "".join(page.read_text("utf-8") for page in SITE.glob("reference/*.html"))
    assert [name for name in bouton.__all__ if f'id="bouton.{name}"' not in reference] == []


@pytest.mark.essential
def test_the_released_pages_are_still_there():
    """Links to these must go on working. Add to the list, and never take from it."""
    released = (ROOT / "website/tests/released_pages.txt").read_text("utf-8").split()
    assert [page for page in released if not (SITE / page).is_file()] == []


def test_the_front_page_leads_to_each_game(visit):
    page = visit("index.html").page
    page.locator(".gallery").get_by_text("Dawson's chess").tap()
    expect(page.locator("#game .name")).to_have_text("Dawson's chess.")


def test_a_narrow_page_shows_its_whole_bar_and_says_what_is_cut(visit):
    page = visit("manual/notebooks/tour.html", viewport={"width": 320, "height": 600}).page
    assert page.locator(".site-bar").evaluate("(bar) => bar.scrollWidth <= bar.clientWidth")
    expect(page.locator(".is-cut").first).to_be_attached()


def test_the_reference_shows_the_arguments_of_game():
    page = (SITE / "reference/games.html").read_text("utf-8")
    signature = page.split('id="bouton.Game"')[1].split("</dt>")[0]
    assert "move_text" in signature


@pytest.mark.essential
def test_what_is_shipped_has_its_licence():
    page = (SITE / "licences.html").read_text("utf-8")
    wheels = {wheel.name.split("-")[0] for wheel in SITE.glob("engine/*.whl")} - {"sqlite3"}
    names = ["Pyodide", "CPython", "MathJax", "furo", "@jupyterlab/notebook", "FiraSans", *wheels]
    texts = ["Mozilla Public License Version 2.0", "PYTHON SOFTWARE FOUNDATION LICENSE"]
    assert [words for words in names + texts if words not in page] == []


def test_a_broken_link_is_found(tmp_path):
    spec = importlib.util.spec_from_file_location("links", ROOT / "website" / "links.py")
    spec.loader.exec_module(links := importlib.util.module_from_spec(spec))
    good = (
        '<a id="top" href="#top"></a><a href="a.html#game=nim"></a><a href="https://example.org">'
    )
    bad = '<a href="b.html"></a><a href="a.html#end"></a><img src="https://example.org/c.png">'
    (tmp_path / "a.html").write_text(good + bad)
    found = [line.split()[-1] for line in links.broken(tmp_path)]
    assert found == ["b.html", "a.html#end", "https://example.org/c.png"]
