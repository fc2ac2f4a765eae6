"""Real JupyterLab in a real browser, with nothing of the user's own settings."""

import contextlib
import json
import os
import secrets
import socket
import subprocess
import sys
import time
import urllib.request

import nbformat
import pytest

if not os.environ.get("BOUTON_NO_SKIPS"):
    for needed in "playwright", "jupyterlab":
        pytest.importorskip(needed, reason=f"{needed} is not installed; run make browser-tools")

from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=30_000)

BROWSER_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
KERNEL = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
CLOSE_NOTEBOOK = """async () => {
    const notebook = jupyterapp.shell.currentWidget;
    await notebook.sessionContext.shutdown();
    notebook.dispose();
}"""


class Lab:
    def __init__(self, page, folder, address):
        self.page, self.folder, self.address = page, folder, address

    @contextlib.contextmanager
    def window(self, width, height, touch=False):
        """Another window on the same server."""
        size = {"width": width, "height": height}
        with self.page.context.browser.new_context(viewport=size, has_touch=touch) as context:
            yield Lab(_prepared(context.new_page()), self.folder, self.address)

    def open(self, name, notebook):
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        nbformat.write(notebook, self.folder / f"{name}.ipynb")
        if self.page.url == "about:blank":
            self.page.goto(self.address(f"lab/workspaces/{name}/tree/{name}.ipynb"))
        else:  # Loading JupyterLab again would take longer than most tests do.
            self.page.evaluate(CLOSE_NOTEBOOK)
            self.command("docmanager:open", path=f"{name}.ipynb")
        self.page.wait_for_function(
            f"{KERNEL}?.connectionStatus == 'connected' && {KERNEL}.status == 'idle'"
        )

    def run(self, name, *sources):
        self.open(
            name, nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(s) for s in sources])
        )
        self.command("notebook:run-all-cells")

    def boards(self, name, *calls):
        """Runs a cell for each widget, and returns them. In the kernel they are `widgets`."""
        cells = [f"widgets.append({call}); widgets[-1]" for call in calls]
        self.run(name, "from bouton import *; widgets = []", *cells, "pass")
        self.page.evaluate("jupyterapp.shell.collapseLeft()")
        widgets = self.page.locator(".bouton-widget[data-version], .bouton-steps[data-step]")
        expect(widgets).to_have_count(len(calls))
        self.page.wait_for_function(f"{KERNEL}.status == 'idle'")
        # Finding the nth would walk over all the boards again, for every click on one of them.
        widgets.evaluate_all("(all) => all.forEach((root, at) => { root.id = `board-${at}`; })")
        return [self.page.locator(f"xpath=id('board-{at}')") for at in range(len(calls))]

    def command(self, name, **arguments):
        self.page.evaluate(
            "([name, args]) => jupyterapp.commands.execute(name, args).then(() => {})",
            [name, arguments],
        )

    def ask(self, expression):
        """The repr of a Python expression in the notebook's kernel."""
        script = f"""async (expression) => {{
            const request = {{code: "", user_expressions: {{expression}}}};
            const reply = await {KERNEL}.requestExecute(request).done;
            return reply.content.user_expressions.expression;
        }}"""
        return self.page.evaluate(script, expression)["data"]["text/plain"]


def changing(widget, act):
    """Does something, and waits for the board to answer."""
    version = widget.get_attribute("data-version")
    act()
    expect(widget).not_to_have_attribute("data-version", version)


def is_over(widget):
    return "win" in widget.locator(".status").inner_text()


@contextlib.contextmanager
def running(folder, chromium):
    names = "JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"
    environment = os.environ | {name: str(folder / f".{name}") for name in names}
    settings = folder / ".JUPYTER_CONFIG_DIR/lab/user-settings/@jupyterlab"
    for plugin, values in {
        "apputils-extension/notification": {"fetchNews": "false"},
        "notebook-extension/tracker": {"windowingMode": "none"},
    }.items():
        (settings / plugin).parent.mkdir(parents=True)
        (settings / f"{plugin}.jupyterlab-settings").write_text(json.dumps(values))
    # Other tests need nbgrader, whose panels only slow these down.
    (config := folder / ".JUPYTER_CONFIG_DIR/labconfig").mkdir()
    unwanted = {"disabledExtensions": {"@jupyter/nbgrader": True}}
    (config / "page_config.json").write_text(json.dumps(unwanted))
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    token = secrets.token_hex()

    def address(path):
        return f"http://127.0.0.1:{port}/{path}?token={token}"

    command = [
        *(sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", "--ip=127.0.0.1"),
        f"--port={port}",
        f"--IdentityProvider.token={token}",
        "--LabApp.expose_app_in_browser=True",
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]
    with open(folder / ".log", "wb") as log:
        server = subprocess.Popen(command, cwd=folder, env=environment, stdout=log, stderr=log)
    try:
        _wait_for(address("api/status"), folder / ".log")
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=chromium, args=BROWSER_FLAGS)
            page = browser.new_page(viewport={"width": 1300, "height": 1000})
            yield Lab(_prepared(page), folder, address)
    finally:
        server.terminate()
        server.wait(30)


def _prepared(page):
    page.set_default_timeout(60_000)
    page.on("dialog", lambda dialog: dialog.accept())
    return page


def _wait_for(url, log):
    for _ in range(600):
        with contextlib.suppress(OSError), urllib.request.urlopen(url, timeout=5):
            return
        time.sleep(0.1)
    raise RuntimeError(f"JupyterLab did not start:\n{log.read_text('utf-8')}")


def photograph(widget, name):
    if folder := os.environ.get("BOUTON_SCREENSHOTS"):
        widget.screenshot(path=f"{folder}/{name}.png")
