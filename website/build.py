"""Builds the site into one folder.

Usage: build.py WORK NODE_MODULES WHEEL RUSTDOC EMSCRIPTEN OUTPUT
"""

import shutil
import sys
from pathlib import Path

import engine
import guard
import lessons
import licences
import links
import manual
from bar import add_bar


def build(
    work: Path, node_modules: Path, wheel: Path, rustdoc: Path, emscripten: Path, output: Path
) -> None:
    # The folder takes its place only once it is whole and its links hold.
    site = work / "site"
    for folder in site, work / "source", work / "lite":
        shutil.rmtree(folder, ignore_errors=True)
    downloads = engine.build(site / "engine", node_modules / "pyodide", wheel, work / "wheels")
    manual.build(work / "source", site, node_modules, downloads)
    apps = lessons.build(work / "lite", site)
    for crate in "nim_core", "nim_partizan", "nim_variants":
        assert (rustdoc / crate).is_dir(), f"rustdoc has not written {crate}"
    shutil.copytree(rustdoc, site / "rust", ignore=shutil.ignore_patterns(".*"))
    add_bar(site, site.glob("rust/**/*.html"), "rustdoc")
    licences.write_page(site, node_modules, emscripten)
    guard.add_guards(site, apps)
    if broken := links.broken(site):
        raise SystemExit("\n".join(["These links are broken:", *broken]))
    shutil.rmtree(output, ignore_errors=True)
    output.parent.mkdir(exist_ok=True)
    shutil.move(site, output)


if __name__ == "__main__":
    build(*(Path(argument).resolve() for argument in sys.argv[1:]))
