import os

import nbclient
import nbformat
import pytest
from samples import ONE_OF_EACH

if not os.environ.get("BOUTON_NO_SKIPS"):
    for needed in "playwright", "jupyterlab":
        pytest.importorskip(needed, reason=f"{needed} is not installed; run make browser-tools")

from lab import running
from playwright.sync_api import expect

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def lab(program, tmp_path_factory):
    with running(tmp_path_factory.mktemp("lab"), program("chromium")) as lab:
        yield lab


def changing(widget, act):
    version = widget.get_attribute("data-version")
    act()
    expect(widget).not_to_have_attribute("data-version", version)


def is_over(widget):
    return "win" in widget.locator(".status").inner_text()


def test_every_game_is_played_to_its_end_by_clicking(lab):
    cells = [f"widgets.append({position!r}.widget()); widgets[-1]" for position in ONE_OF_EACH]
    own = "widgets.append(Game(lambda n: range(n))(3).widget()); widgets[-1]"
    lab.run("games", "from bouton import *; widgets = []", *cells, own)
    widgets = lab.page.locator(".bouton-widget[data-version]")
    expect(widgets).to_have_count(len(cells) + 1)
    for index, widget in enumerate(widgets.all()):
        assert lab.ask(f"widgets[{index}].match.history") == "()", "an earlier widget disturbed it"
        for _ in range(60):
            if not is_over(widget):
                clickable = widget.locator(
                    ".target .spot, .choices button, [data-action=confirm]:enabled"
                )
                changing(widget, clickable.first.click)
        you_won = widget.locator(".status").inner_text() == "You win!"
        assert lab.ask(f"widgets[{index}].match.winner") == ("'you'" if you_won else "'opponent'")


def test_the_keyboard_and_a_double_click(lab):
    lab.run(
        "keys",
        "from bouton import *\nw = Nim([2, 3]).widget(); w",
        "v = Nim([9, 9]).widget('human'); v",
    )
    widgets, keys = lab.page.locator(".bouton-widget[data-version]"), lab.page.keyboard
    expect(widgets).to_have_count(2)
    widget = widgets.first
    widget.locator("[data-action=hint]").focus()
    for key in "Shift+Tab", "ArrowDown", "ArrowRight", "ArrowRight":
        keys.press(key)
    expect(widget.locator(":focus")).to_have_attribute("aria-label", "take 1 from heap B")
    changing(widget, lambda: keys.press("Enter"))
    for _ in range(5):
        if not is_over(widget):
            changing(widget, lambda: keys.press("Space"))
    assert (
        lab.ask("w.match.position.is_terminal, str(w.match.history[0])")
        == "(True, 'take 1 from heap B')"
    )

    other = widgets.last
    changing(other, other.locator('[data-spot="counter 9 of heap A"] .spot').dblclick)
    changing(other, other.locator("[data-action=reveal]").click)
    assert lab.ask("repr(v.match.position)") == repr("Nim([8, 9])")


def test_an_untrusted_notebook_shows_its_pictures(lab):
    hostile = r"<script>$a_1$ & \input"
    sources = [
        "from bouton import *",
        "Nim([3, 4, 5])",
        f"Game(lambda s: [{hostile!r}] * (s == 0))(0).explain()",
    ]
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(s) for s in sources])
    lab.open("saved", nbclient.execute(notebook))
    assert not lab.page.evaluate("jupyterapp.shell.currentWidget.model.cells.get(1).trusted")
    images = lab.page.locator(".jp-OutputArea img")
    expect(images).to_have_count(3)
    lab.page.wait_for_function(
        "[...document.querySelectorAll('.jp-OutputArea img')].every(i => i.naturalWidth > 50)"
    )
    expect(lab.page.locator(".jp-OutputArea li")).to_have_text(f"move to {hostile!r}")
