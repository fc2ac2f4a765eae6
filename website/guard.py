"""Puts guard.js into the pages that run Python, with the checksum of each file that they load."""

import json
import re
import zlib
from html import escape
from pathlib import Path

import engine

_SCRIPT = Path(__file__).with_name("guard.js")
_KERNEL = "lab/extensions/@jupyterlite/pyodide-kernel-extension/static"


def add_guards(site: Path, apps: list[Path]) -> None:
    """It comes last, since no file may change after its checksum is taken."""
    play = site / "play.html"
    shared = _checksums(site, "_static") | _checksums(site, "engine")
    _guard(site, play, shared, imports=_modules(site, "play.js"))
    # The apps' own pages are about to change, so they get no checksum.
    unsummed = dict.fromkeys(page.relative_to(site).as_posix() for page in apps)
    files = shared | _checksums(site, "lab") | unsummed
    [stamp] = set(re.findall(r"config-utils\.js\?_=\w+", apps[0].read_text("utf-8")))
    imports = [f"lab/{stamp}", *_modules(site, "lab.js")]
    for page in apps:
        _guard(site, page, files, imports=imports, python=_python(site))


def _checksums(site: Path, folder: str) -> dict[str, int | None]:
    files = (file for file in sorted((site / folder).rglob("*")) if file.is_file())
    return {file.relative_to(site).as_posix(): zlib.adler32(file.read_bytes()) for file in files}


def _guard(site: Path, page: Path, files: dict[str, int | None], **unseen: list[str]) -> None:
    """The script cannot see the files that a module or a worker asks for, so it is told them."""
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
