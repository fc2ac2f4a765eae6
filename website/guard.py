"""Puts guard.js into the pages that run Python, with the checksum of each file that they load."""

import json
import re
import zlib
from collections.abc import Iterable
from html import escape
from pathlib import Path

import engine

_SCRIPT = Path(__file__).with_name("guard.js")
_KERNEL = "lab/extensions/@jupyterlite/pyodide-kernel-extension/static"


def add_guards(site: Path, apps: Iterable[Path]) -> None:
    """It comes last, since no file may change after its checksum is taken."""
    pages = [site / "play.html", *apps]
    _guard(site, pages[0], ["_static", "engine"], pages, imports=_modules(site, "play.js"))
    [stamp] = set(re.findall(r"config-utils\.js\?_=\w+", pages[1].read_text("utf-8")))
    imports = [f"lab/{stamp}", *_modules(site, "lab.js")]
    for page in pages[1:]:
        _guard(
            site, page, ["_static", "engine", "lab"], pages, imports=imports, python=_python(site)
        )


def _guard(
    site: Path, page: Path, folders: list[str], pages: list[Path], **unseen: list[str]
) -> None:
    """The script cannot see the files that a module or a worker asks for, so it is told them."""
    files = {
        file.relative_to(site).as_posix(): None
        if file in pages
        else zlib.adler32(file.read_bytes())
        for folder in folders
        for file in sorted((site / folder).rglob("*"))
        if file.is_file()
    }
    root = "../" * (len(page.relative_to(site).parts) - 1) or "./"
    data = escape(json.dumps({"root": root, "files": files, **unseen}), quote=False)
    script = f"<script data-site='{data}'>{_SCRIPT.read_text('utf-8')}</script>"
    text, count = re.subn(
        r"<meta charset[^>]*>", lambda tag: tag[0] + script, page.read_text("utf-8"), count=1
    )
    assert count, f"{page} names no character set"
    page.write_text(text, "utf-8")


def _modules(site: Path, script: str) -> list[str]:
    names = re.findall(r'from "\./(.*)"', (site / "_static" / script).read_text("utf-8"))
    return [f"_static/{name}" for name in names]


def _python(site: Path) -> list[str]:
    """What a lesson's kernel loads, at the addresses that it uses."""
    workers = (file.name for file in sorted((site / _KERNEL).glob("[0-9]*.js")))
    return [
        "lab/service-worker.js?enableCache=false",
        *(f"{_KERNEL}/{name}?v={name.split('.')[1]}" for name in workers),
        *(f"engine/{name}" for name in engine.for_lessons(site / "engine")),
    ]
