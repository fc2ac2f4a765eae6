"""Each file that a page loads stalls, breaks off, and arrives damaged.

A lesson loads over 150 files, so one of each kind is tried. BOUTON_EVERY_FILE=1 tries them all.
"""

import os
import time
from contextlib import ExitStack
from fnmatch import fnmatch
from urllib.parse import unquote, urlsplit

import pytest
from conftest import PHONE, SITE, Server, Visitor
from playwright.sync_api import expect

PLAY, LESSON = "play.html", "lab/notebooks/index.html?path=1-p-and-n-positions.ipynb"
CAUSES = {
    "abort": "the connection broke while {} was",
    "corrupt": "{} arrived damaged",
    "stall": "the connection went silent while {} was",
    "flip": "{} arrived damaged",
    "refuse": "the server refused {}",
}
KINDS_IN_A_LESSON = [
    "_static/bar.css",
    "_static/saving.js",
    "lab/config-utils.js",
    "lab/jupyter-lite.json",
    "lab/build/notebooks/bundle.js",
    "lab/build/[0-9]*.js",
    "lab/build/schemas/all.json",
    "lab/api/contents/all.json",
    "lab/files/*.ipynb",
    "lab/extensions/anywidget/static/remoteEntry.*",
    "lab/extensions/@jupyterlite/*/static/352.*",
    "engine/pyodide.asm.wasm",
    "engine/bouton-*.whl",
]
SHARES = 4


def wait_until_it_works(page, address):
    expect(page.locator("#trouble")).to_have_count(0)
    if address == PLAY:
        expect(page.locator("#game .bouton-widget[data-version]")).to_be_visible()
    else:
        expect(page.get_by_role("heading", name="P- and N-positions")).to_be_visible()
        page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext.session?.kernel"
        )
        expect(page.locator("#starting")).to_have_count(0)
    expect(page.locator("#trouble")).to_have_count(0)


def files_of(browser, address):
    """All that a visit loads, but for the page itself, of whose failure the browser tells."""
    with Server() as server:
        visitor = Visitor(browser, server.root, **PHONE)
        visitor.page.goto(address)
        wait_until_it_works(visitor.page, address)
        visitor.context.close()
    paths = {unquote(urlsplit(path).path) for path, _ in server.answered}
    return sorted(paths - {urlsplit(address).path})


def fail(browser, address, file, faults=("abort", "corrupt", "stall"), tries_again=True):
    """The visits are made at once, since a stall is mostly waiting."""
    with ExitStack() as stack:
        visits = []
        for fault in faults:
            server = stack.enter_context(Server({file: fault}))
            visitor = Visitor(browser, server.root, **PHONE)
            stack.callback(visitor.context.close)
            visitor.page.goto(address, wait_until="commit")
            visits.append((fault, server, visitor))
        for fault, server, visitor in visits:
            words = CAUSES[fault].format(file.split("/")[-1])
            expect(visitor.page.get_by_text(words).first).to_be_in_viewport()
            # The visits slow each other down, so the time counts from the request that failed.
            assert time.monotonic() - server.failed_at[0] < 30, (file, fault)
            visitor.photograph(f"failed-{fault}", full_page=False)
        for _, server, visitor in visits if tries_again else ():
            server.mend()
            visitor.page.get_by_role("button", name="Try again").last.click()
            wait_until_it_works(visitor.page, address)


@pytest.mark.parametrize("share", range(SHARES))
def test_each_file_of_the_page_to_play_on(browser, share):
    files = files_of(browser, PLAY)
    assert "engine/pyodide.asm.js" in files
    for file in files[share::SHARES]:
        fail(browser, PLAY, file)


@pytest.mark.parametrize("share", range(SHARES))
def test_the_files_of_a_lesson(browser, share):
    files = files_of(browser, LESSON)
    kinds = [next(file for file in files if fnmatch(file, kind)) for kind in KINDS_IN_A_LESSON]
    for file in (files if os.environ.get("BOUTON_EVERY_FILE") else kinds)[share::SHARES]:
        fail(browser, LESSON, file, tries_again=file in kinds)


@pytest.mark.essential
def test_one_wrong_bit_or_a_missing_file_is_named(browser):
    [wheel] = SITE.glob("engine/bouton-*.whl")
    fail(browser, PLAY, f"engine/{wheel.name}", ["flip", "refuse"])


def test_a_bad_address_is_not_overwritten_by_the_download(browser):
    with Server({"engine/python_stdlib.zip": "stall"}) as server:
        visitor = Visitor(browser, server.root, **PHONE)
        page = visitor.page
        page.goto(PLAY)
        expect(page.locator("#news")).to_contain_text("Downloading")
        page.evaluate("location.hash = 'game=chess'")
        server.mend()
        page.wait_for_timeout(2000)
        expect(page.locator("#news")).to_contain_text("there is no game")
        visitor.context.close()
