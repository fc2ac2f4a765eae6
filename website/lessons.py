"""The notebooks: to run in JupyterLite, to read as pages, and to download."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from bar import add_bar

_FOLDER = Path(__file__).parent.parent / "docs" / "notebooks"
_APPS = ["notebooks", "tree", "edit"]
_PREFERENCES = {
    # The site has no JupyterLab to open, and no console.
    "@jupyterlab/mainmenu-extension:plugin": {
        "menus": [
            {
                "id": "jp-mainmenu-file",
                "items": [{"command": "filemenu:create-console", "disabled": True}],
            },
            {
                "id": "jp-mainmenu-view",
                "items": [{"command": "application:open-lab", "disabled": True}],
            },
        ]
    },
    "@jupyterlab/docmanager-extension:plugin": {"autosave": True, "autosaveInterval": 2},
    "@jupyterlab/notebook-extension:tracker": {"codeCellConfig": {"lineWrap": True}},
}

# The tour, and then the lessons by number.
NOTEBOOKS = [
    _FOLDER / "tour.ipynb",
    *sorted(_FOLDER.glob("[0-9]*.ipynb"), key=lambda path: int(path.name.split("-")[0])),
]


def _read(path: Path) -> Any:
    return json.loads(path.read_text("utf-8"))


def _write(path: Path, data: object) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(data, indent=1), "utf-8")


def _run(path: Path, root: str, words: str) -> str:
    return f'<a href="{root}lab/notebooks/index.html?path={path.name}">{words}</a>'


def _download(path: Path, root: str, words: str) -> str:
    return f'<a href="{root}notebooks/{path.name}" download>{words}</a>'


def table() -> str:
    """The list of them all, for a page at the top of the site."""
    rows = ["| lesson | | |", "|---|---|---|"]
    for path in NOTEBOOKS:
        title = _read(path)["cells"][0]["source"][0].strip("# \n")
        read = f"[Read](manual/notebooks/{path.name})"
        rows.append(f"| {_run(path, '', title)} | {read} | {_download(path, '', 'Download')} |")
    pages = (f"manual/notebooks/{path.stem}" for path in NOTEBOOKS)
    return "\n".join([*rows, "", "```{toctree}", ":hidden:", *pages, "```"])


def write_pages(folder: Path) -> None:
    """Each notebook with a line under its title, which leads to its other forms."""
    for path in NOTEBOOKS:
        notebook, root = _read(path), "../../"
        run = _run(path, root, "run it in your browser")
        download = _download(path, root, "download it")
        line = f"\nThe boards on this page are pictures. To play on them, {run} or {download}."
        notebook["cells"][0]["source"].insert(1, f"{line}\n\n")
        _write(folder / path.name, notebook)


def build(work: Path, site: Path) -> list[Path]:
    """Gives the pages of JupyterLite."""
    (site / "notebooks").mkdir()
    for path in NOTEBOOKS:
        shutil.copy(path, site / "notebooks")
        notebook = _read(path)
        notebook["metadata"]["kernelspec"] = {"name": "python", "display_name": "Python (Pyodide)"}
        for cell in notebook["cells"]:
            if cell["cell_type"] == "code":
                cell.update(outputs=[], execution_count=None)
        _write(work / "files" / path.name, notebook)
    _write(work / "jupyter-lite.json", _configuration(site / "engine"))
    _write(work / "overrides.json", _PREFERENCES)
    command = [str(Path(sys.executable).with_name("jupyter-lite")), "build", "--no-sourcemaps"]
    command += ["--no-unused-shared-packages", *(f"--apps={app}" for app in _APPS)]
    command += ["--contents=files", f"--output-dir={site / 'lab'}"]
    done = subprocess.run(command, cwd=work, capture_output=True, text=True)
    if done.returncode:
        raise SystemExit(done.stdout + done.stderr)
    pages = [site / "lab" / app / "index.html" for app in _APPS]
    add_bar(site, pages, "lab", "module")
    return pages


def _configuration(engine: Path) -> dict[str, object]:
    names = _read(engine / "pyodide-lock.json")["packages"]
    kernel = {
        "pyodideUrl": "./../engine/pyodide.js",
        "disablePyPIFallback": True,
        "loadPyodideOptions": {"packages": list(names)},
    }
    settings = {
        "appName": "bouton",
        "appUrl": "./tree",
        "disabledExtensions": [
            # The table of contents throws errors when a running cell's output has a heading.
            "@jupyterlab/notebook-extension:toc",
            # A console would open in another tab, which cannot share a kernel.
            "@jupyterlab/console-extension",
            "@jupyterlab/tooltip-extension:consoles",
            "@jupyter-notebook/console-extension",
        ],
        "exposeAppInBrowser": True,
        "faviconUrl": "./notebooks/favicon.ico",
        "showLoadingIndicator": True,
        # In the database of the student's files, these race with them on a first visit.
        "settingsStorageName": "bouton settings",
        "workspacesStorageName": "bouton workspaces",
        "litePluginSettings": {"@jupyterlite/pyodide-kernel-extension:kernel": kernel},
    }
    return {"jupyter-lite-schema-version": 0, "jupyter-config-data": settings}
