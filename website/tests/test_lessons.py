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
    expect(page.get_by_text("To show this board again").first).to_be_visible()
    page.get_by_role("button", name="Run them again").tap()
    expect(page.get_by_text("To show this board again")).to_have_count(0)
    assert "NameError" not in page.evaluate(f"{PANEL}.model.toString()")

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


def wait_for_python(page):
    first_cell(page)
    expect(page.locator("#starting", has_text="is starting")).to_have_count(0)


def test_the_last_keystrokes_are_kept(visit):
    page = visit(FIRST, **DESK).page
    page.on("dialog", lambda dialog: dialog.accept())
    wait_for_python(page)
    write = f"{PANEL}.model.cells.get(0).sharedModel.setSource"
    # This one comes when the text has been taken for saving, but is not yet saved.
    page.evaluate(f"""async () => {{
        const {{ contents }} = jupyterapp.serviceManager;
        contents.fileChanged.connect(function once() {{
            contents.fileChanged.disconnect(once);
            {write}("During a save");
        }});
        await {PANEL}.context.save();
    }}""")
    page.wait_for_function(f"!{PANEL}.model.dirty")
    page.reload()
    assert first_cell(page) == "During a save"
    with page.expect_event("load"):
        page.evaluate(f"{write}('At the last moment'); location.reload()")
    assert first_cell(page) == "At the last moment"


def test_a_slow_save_is_not_taken_for_a_change_from_elsewhere(visit):
    page = visit(FIRST, **DESK).page
    wait_for_python(page)
    page.wait_for_function(f"!{PANEL}.model.dirty")
    # Each save is written at once, but is reported only after the next autosave is due.
    page.evaluate(f"""() => {{
        const {{ contents }} = jupyterapp.serviceManager;
        const save = contents.save.bind(contents);
        const pause = (saved) => new Promise((resume) => setTimeout(resume, 5000, saved));
        contents.save = (...what) => save(...what).then(pause);
        setTimeout(() => {PANEL}.model.cells.get(0).sharedModel.setSource("My notes"), 1000);
    }}""")
    page.wait_for_function(f"{PANEL}.model.dirty")
    page.wait_for_function(f"!{PANEL}.model.dirty")
    expect(page.locator(".jp-Dialog")).to_have_count(0)


def test_a_renamed_lesson_is_kept_and_can_be_deleted(visit):
    page = visit(FIRST, **DESK).page
    page.on("dialog", lambda dialog: dialog.accept())
    wait_for_python(page)
    page.evaluate(f"{PANEL}.model.cells.get(0).sharedModel.setSource('My notes')")
    page.locator("#jp-title").click()
    page.locator(".jp-Dialog input").fill("My notes & more")
    page.keyboard.press("Enter")
    page.wait_for_url("**/index.html?path=My*.ipynb")
    page.reload()
    assert first_cell(page) == "My notes"
    page.evaluate(f"{PANEL}.model.cells.get(0).sharedModel.setSource('More notes')")
    page.wait_for_function(f"!{PANEL}.model.dirty")
    page.get_by_role("button", name="My work").click()
    page.get_by_role("button", name="Start afresh").click()
    expect(page.locator("article h1")).to_contain_text("Lessons")


def test_the_menus_lead_to_no_missing_page(visit):
    visitor = visit(FIRST, **DESK)
    page = visitor.page
    wait_for_python(page)
    page.get_by_role("menuitem", name="View").click()
    expect(page.get_by_role("menuitem", name="File Browser")).to_be_visible()
    expect(page.get_by_role("menuitem", name="Open JupyterLab")).to_have_count(0)
    page.keyboard.press("Escape")
    page.get_by_role("menuitem", name="File", exact=True).click()
    page.locator(".lm-Menu-itemLabel").get_by_text("New", exact=True).click()
    expect(page.get_by_role("menuitem", name="Text File")).to_be_visible()
    expect(page.get_by_role("menuitem", name="Console")).to_have_count(0)


EXERCISE = "from bouton import *; Exercise(Nim([3, 4, 5])).widget()"
# Students have saved this. Never change it; only add.
SAVED_ANSWERS = {
    "outcome move Nim([3, 4, 5])": {
        "answers": {"outcome": ["N"], "move": ["take 2 from heap A"]},
        "is_checked": True,
    }
}


@pytest.mark.essential
def test_clicked_answers_survive_a_reload_and_are_in_the_download(visit):
    visitor = visit(FIRST, **DESK)
    page = visitor.page
    page.on("dialog", lambda dialog: dialog.accept())
    outputs_of(page, [EXERCISE])
    expect(page.get_by_role("button", name="Check", exact=True)).to_be_visible()
    expect(page.get_by_text("Use the board for this")).to_have_count(0)
    for name in "N", "take 2 from heap A", "Check":
        page.get_by_role("button", name=name, exact=True).click()
    expect(page.get_by_text("Your answers, as they are saved")).to_contain_text("Score: 100%")
    page.reload()
    expect(page.get_by_text("Your answers, as they are saved")).to_contain_text("Score: 100%")
    page.get_by_role("button", name="Run them again").click()
    expect(page.locator(".feedback")).to_contain_text("Score: 100%")
    expect(page.get_by_text("Your answers, as they are saved")).to_contain_text("Score: 100%")
    visitor.photograph("lab-answers")
    page.get_by_role("button", name="My work").click()
    with page.expect_download() as download:
        page.locator("#my-work").get_by_text("Download", exact=True).click()
    notebook = json.loads(download.value.path().read_text("utf-8"))
    assert notebook["metadata"]["bouton"]["answers"] == SAVED_ANSWERS
    assert "Move: take 2 from heap A" in shown(notebook["cells"])[0]
    assert all(worker.evaluate("navigator.maxTouchPoints") > 1 for worker in page.workers)
