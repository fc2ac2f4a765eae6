"""The built site, served from a subfolder by a plain file server, in real Chromium."""

import functools
import http.server
import os
import shutil
import sys
import threading
import time
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

SITE = Path(__file__).parents[2] / "dist" / "site"
SUBFOLDER = "/school/games/"
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}
DESK = {"viewport": {"width": 1280, "height": 800}}
LOGIN_PAGE = b"<!DOCTYPE html><title>Wi-Fi</title><p>Please log in."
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

    def do_GET(self):
        fault = self.server.faults.get(unquote(urlsplit(self.path).path).removeprefix(SUBFOLDER))
        if fault is None:
            return super().do_GET()
        self.server.failed_at.append(time.monotonic())
        path = self.translate_path(self.path)
        content = LOGIN_PAGE if fault == "corrupt" else Path(path).read_bytes()
        self.send_response(404 if fault == "refuse" else 200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Length", str(len(content)))
        # A damaged file that the browser keeps is the hardest to recover from.
        self.send_header("Cache-Control", "max-age=3600")
        self.end_headers()
        if fault == "flip":
            content = content[:-9] + bytes([content[-9] ^ 1]) + content[-8:]
        self.wfile.write(content[: len(content) // 2] if fault in ("stall", "abort") else content)
        if fault == "stall":
            self.server.mended.wait()

    def send_response(self, code, message=None):
        self.server.answered.append((self.path.removeprefix(SUBFOLDER), code))
        super().send_response(code, message)

    def log_message(self, *_):
        pass


class Server(http.server.ThreadingHTTPServer):
    """`faults` says what goes wrong with some files, until `mend()`."""

    request_queue_size = 128

    def __init__(self, faults=()):
        assert SITE.is_dir(), "run make site first"
        super().__init__(("127.0.0.1", 0), functools.partial(Files, directory=SITE))
        self.answered, self.faults, self.mended = [], dict(faults), threading.Event()
        self.failed_at = []
        self.root = f"http://127.0.0.1:{self.server_port}{SUBFOLDER}"
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def mend(self):
        self.faults = {}
        self.mended.set()

    def handle_error(self, request, address):
        if not isinstance(sys.exception(), ConnectionError):  # A browser may hang up.
            super().handle_error(request, address)

    def __exit__(self, *details):
        self.mend()
        self.shutdown()
        super().__exit__(*details)


@pytest.fixture(scope="session")
def server():
    with Server() as server:
        yield server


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

    def photograph(self, name, full_page=True):
        if folder := os.environ.get("BOUTON_SCREENSHOTS"):
            self.page.screenshot(path=Path(folder) / f"site-{name}.png", full_page=full_page)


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
