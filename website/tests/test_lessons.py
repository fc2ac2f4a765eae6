import json
import re

import bouton
import pytest
from conftest import DESK, PHONE, SCHOOL, SITE, SUBFOLDER
from playwright.sync_api import expect

NOTEBOOKS = sorted(SITE.parents[1].glob("docs/notebooks/*.ipynb"))
PANEL = "window.jupyterapp?.shell.currentWidget"
KERNEL = f"{PANEL}?.sessionContext?.session?.kernel"
FIRST = "lab/notebooks/index.html?path=1-p-and-n-positions.ipynb"


def run_all(page):
    """The cells after they have all run."""
    page.wait_for_function(f"{KERNEL} != null")
    page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells').then(() => {})")
    return page.evaluate(f"{PANEL}.model.toJSON().cells")


def shown(cells):
    """The text of each cell's output. A kernel may send one stream in several pieces."""
    return [
        "".join("".join(out.get("text") or out["data"]["text/plain"]) for out in cell["outputs"])
        for cell in cells
        if cell["cell_type"] == "code"
    ]


def first_cell(page):
    page.wait_for_function(f"{KERNEL} != null")
    return page.evaluate(f"{PANEL}.model.cells.get(0).sharedModel.getSource()")


@pytest.mark.parametrize(
    "path",
    [pytest.param(NOTEBOOKS[0], marks=pytest.mark.essential), *NOTEBOOKS[1:]],
    ids=lambda path: path.stem,
)
def test_a_lesson_runs_and_shows_what_it_does_natively(visit, path):
    visitor = visit("lessons.html", **DESK)
    page = visitor.page
    page.locator(f"article a[href$='path={path.name}']").click()
    cells = run_all(page)
    outputs = [out for cell in cells for out in cell.get("outputs", [])]
    assert [
        out for out in outputs if out["output_type"] == "error" or out.get("name") == "stderr"
    ] == []
    assert shown(cells) == shown(json.loads(path.read_text("utf-8"))["cells"])
    widgets = sum(
        "application/vnd.jupyter.widget-view+json" in out.get("data", {}) for out in outputs
    )
    expect(page.locator(".bouton-widget[data-version], .bouton-steps[data-step]")).to_have_count(
        widgets
    )
    board = page.locator(".bouton-widget:has(.target)").first
    version = board.get_attribute("data-version")
    board.locator(".target .spot").first.click()
    expect(board).not_to_have_attribute("data-version", version)
    visitor.photograph(f"lab-{path.stem}")
    assert (SITE / "notebooks" / path.name).read_bytes() == path.read_bytes()


SEEDS = """
import bouton as b
games = [b.Nim, b.Northcott, b.MooreNim, b.Chomp, b.Cram, b.Hackenbush, b.OctalGame("kayles")]
games += [b.CoinTurningGame("mock turtles"), b.TartanGame("rugs")]
made = repr([b.exercise(game, seed).position for game in games for seed in (1, "Žiga", 2**70)])
"""
MESSAGES = """
for call in lambda: b.OctalGame("0.77").plot(9), lambda: b.Nim([1]).draw().save("a.png"):
    try:
        call()
    except ImportError as error:
        print(error)
"""
BAR = "_ = b.search(b.Nim([40, 40, 40]), progress=True)"


def outputs_of(page, sources):
    """Runs these cells in place of the lesson's own."""
    first_cell(page)
    page.evaluate(
        f"""(sources) => {{
            const notebook = {PANEL}.model.sharedModel;
            notebook.deleteCellRange(0, notebook.cells.length);
            notebook.insertCells(0, sources.map((source) => ({{ cell_type: "code", source }})));
        }}""",
        sources,
    )
    return shown(run_all(page))[: len(sources)]


def test_seeds_and_messages(visit):
    page = visit(FIRST, **DESK).page
    seeds, messages, bar = outputs_of(page, [f"{SEEDS}print(made)", MESSAGES, BAR])
    exec(SEEDS, native := {"b": bouton})
    assert seeds.strip() == native["made"]
    assert messages.count("which this page has not loaded") == 2
    assert not re.search("(?i)pip|thread|warning", messages + bar)


TOO_DEEP = """
from bouton import Game, Split
game, nested = Game(lambda n: [n - 1] if n and game(n - 1).grundy < 2 else []), 0
for _ in range(10_000):
    nested = (Split(nested, 0),)
for state in 480, nested:
    try:
        game(state).outcome
    except RecursionError:
        print("refused")
state = nested = None
"""


def test_going_too_deep_leaves_the_kernel_alive(visit):
    page = visit(FIRST, **DESK).page
    refusals, after = outputs_of(page, [TOO_DEEP, "game(90).outcome"])
    assert (refusals.split(), after) == (["refused"] * 2, "Outcome.P")


def test_a_server_without_https_will_do(visit):
    page = visit(FIRST, host=SCHOOL, **DESK).page
    assert not page.evaluate("isSecureContext")
    run_all(page)
    expect(page.locator(".bouton-widget[data-version]").first).to_be_visible()
    page.goto("play.html")
    expect(page.locator(".bouton-widget[data-version]")).to_be_visible()


def test_the_list_of_files_has_the_lessons(visit):
    visitor = visit("lab/tree/index.html", **PHONE)
    expect(visitor.page.locator(".jp-DirListing-item")).to_have_count(len(NOTEBOOKS))
    expect(visitor.page.get_by_text("tour.ipynb")).to_be_visible()
    visitor.photograph("lab-files")
    bar, rest = (visitor.page.locator(part).bounding_box() for part in (".site-bar", "#main"))
    assert rest["y"] == bar["height"]
    visitor.page.locator(".site-bar").get_by_text("Lessons").tap()
    expect(visitor.page.locator("h1")).to_contain_text("Lessons")


@pytest.mark.essential
def test_work_is_looked_for_where_every_release_has_saved_it(visit):
    page = visit(FIRST, **DESK).page
    first_cell(page)
    names = page.evaluate("indexedDB.databases().then((all) => all.map((each) => each.name))")
    assert f"JupyterLite Storage - {SUBFOLDER}lab/" in names


def test_work_is_kept_downloaded_and_dropped(visit):
    visitor = visit(FIRST, **PHONE, color_scheme="dark")
    page = visitor.page
    original = first_cell(page)
    expect(page.locator("#starting")).to_be_visible()
    run_all(page)
    expect(page.locator("#starting")).to_have_count(0)
    page.evaluate(f"{PANEL}.model.cells.get(0).sharedModel.setSource('My notes')")
    page.wait_for_function(f"!{PANEL}.model.dirty")
    page.reload()
    assert first_cell(page) == "My notes"
    expect(page.get_by_text("Run this cell to show its board.").first).to_be_visible()

    page.get_by_role("button", name="My work").tap()
    visitor.photograph("lab-my-work")
    with page.expect_download() as download:
        page.locator("#my-work").get_by_text("Download", exact=True).tap()
    assert "My notes" in download.value.path().read_text("utf-8")

    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="My work").tap()
    with page.expect_event("load"):
        page.get_by_role("button", name="Start afresh").tap()
    assert first_cell(page) == original
    run_all(page)
    expect(page.locator(".bouton-widget[data-version]").first).to_be_attached()
    page.locator(".bouton-widget").first.scroll_into_view_if_needed()
    visitor.photograph("lab-phone")
