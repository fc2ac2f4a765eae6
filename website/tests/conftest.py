"""The built site, served from a subfolder by a plain file server, in real Chromium."""

import functools
import http.server
import os
import shutil
import threading
from pathlib import Path
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect, sync_playwright

SITE = Path(__file__).parents[2] / "dist" / "site"
SUBFOLDER = "/school/games/"
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}
DESK = {"viewport": {"width": 1280, "height": 800}}
FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]
# A name for our own server. Unlike 127.0.0.1, it is not a secure origin.
SCHOOL = "school.test"
FLAGS += [f"--host-resolver-rules=MAP {SCHOOL} 127.0.0.1", "--no-proxy-server"]

expect.set_options(timeout=60_000)


class Files(http.server.SimpleHTTPRequestHandler):
    def translate_path(self, path):
        return (
            super().translate_path(path.removeprefix(SUBFOLDER[:-1]))
            if path.startswith(SUBFOLDER)
            else ""
        )

    def send_response(self, code, message=None):
        self.server.answered.append((self.path.removeprefix(SUBFOLDER), code))
        super().send_response(code, message)

    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def server():
    assert SITE.is_dir(), "run make site first"
    files = functools.partial(Files, directory=SITE)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), files) as server:
        server.answered = []
        server.root = f"http://127.0.0.1:{server.server_port}{SUBFOLDER}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)


class Visitor:
    """A new browser profile, which notes each request to another host and each error."""

    def __init__(self, browser, root, **options):
        self.context = browser.new_context(base_url=root, **options)
        self.faults = []
        self.context.on("request", lambda request: self._requested(request.url, root))
        self.context.on("console", self._logged)
        self.context.on("weberror", lambda error: self.faults.append(str(error.error)))
        self.page = self.context.new_page()
        self.page.set_default_timeout(60_000)

    def _requested(self, address, root):
        # JupyterLite's own service worker answers this one.
        heartbeat = urljoin(root, "/api/service-worker-heartbeat")
        if not address.startswith((root, heartbeat, "data:", "blob:")):
            self.faults.append(f"a request for {address}")

    def _logged(self, message):
        if message.type == "error":
            self.faults.append(f"{message.text} at {message.location['url']}")

    def assert_no_faults(self):
        faults, self.faults = self.faults, []
        assert not faults, "\n".join(faults)

    def assert_fits(self):
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    def photograph(self, name):
        if folder := os.environ.get("BOUTON_SCREENSHOTS"):
            self.page.screenshot(path=Path(folder) / f"site-{name}.png", full_page=True)


@pytest.fixture
def visit(browser, server):
    visitors = []

    def visit(address, host="127.0.0.1", **options):
        root = server.root.replace("127.0.0.1", host)
        visitors.append(Visitor(browser, root, **options or PHONE))
        visitors[-1].page.goto(address)
        return visitors[-1]

    yield visit
    for visitor in visitors:
        visitor.context.close()
        visitor.assert_no_faults()
