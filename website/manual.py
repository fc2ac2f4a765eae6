"""The pages that Sphinx makes: the manual, the reference, and those of the site itself."""

import json
import re
import shutil
import tomllib
from html import escape
from pathlib import Path

import lessons
import reference
from bouton import Nim
from bouton._widget.board import BoardWidget
from bouton._widget.exercise import ExerciseWidget
from bouton._widget.steps import StepsWidget
from gallery import gallery
from sphinx.cmd.build import build_main

_HERE = Path(__file__).parent
_ROOT = _HERE.parent
_SCRIPTS = {"board": BoardWidget._esm, "exercise": ExerciseWidget._esm, "steps": StepsWidget._esm}


def build(source: Path, site: Path, node_modules: Path, downloads: dict[str, int]) -> None:
    """`source` is filled with copies, so that each page is kept in one place only."""
    shutil.copytree(_ROOT / "docs", source / "manual", ignore=shutil.ignore_patterns("*.py"))
    lessons.write_pages(source / "manual" / "notebooks")
    for linked in _files_beside_the_manual():
        (source / linked).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(_ROOT / linked, source / linked)
    _write_examples(source / "examples.md")
    games = tomllib.loads((_HERE / "games.toml").read_text("utf-8"))["games"]
    fillings = {
        "lessons": lessons.table(),
        "manual": _contents(),
        "reference": reference.write_pages(source / "reference"),
        "board": Nim([3, 5, 7]).draw()._image(),
        "gallery": gallery(games),
        "data": escape(json.dumps({"games": games, "downloads": downloads})),
    }
    for page in (_HERE / "pages").iterdir():
        text = re.sub(r"\{\{(\w+)\}\}", lambda name: fillings[name[1]], page.read_text("utf-8"))
        (source / page.name).write_text(text, "utf-8")
    options = ["--quiet", "--fail-on-warning", "--conf-dir", str(_HERE)]
    if build_main([*options, "--doctree-dir", str(source / ".trees"), str(source), str(site)]):
        raise SystemExit("Sphinx found faults in the pages")
    _write_scripts(site / "_static", node_modules)
    (site / ".nojekyll").touch()


def _files_beside_the_manual() -> set[str]:
    text = "".join(page.read_text("utf-8") for page in (_ROOT / "docs").glob("*.md"))
    return set(re.findall(r"\]\(\.\./([\w./-]+)\)", text))


def _write_examples(page: Path) -> None:
    """The programs that the crates' own pages name."""
    parts = ["---\norphan: true\n---\n# Rust examples"]
    for file in sorted(_ROOT.glob("nim-*/examples/*.rs")):
        how = f"Run it with `cargo run -p {file.parts[-3]} --example {file.stem}`."
        parts += [f"## {file.stem}", how, f"````rust\n{file.read_text('utf-8')}````"]
    page.write_text("\n\n".join(parts), "utf-8")


def _contents() -> str:
    """The README's tables of pages, each under the heading that says whom it is for."""
    readme, lines = (_ROOT / "README.md").read_text("utf-8"), []
    for heading, section in re.findall(r"(?ms)^## (.*?)$(.*?)(?=^## |\Z)", readme):
        rows = re.findall(r"(?m)^\| \[(.*?)\]\(docs/([\w-]+)\.md\) \| (.*) \|$", section)
        lines += [f"## {heading}", ""]
        lines += [f"- [{title}](manual/{page}.md): {subject}" for title, page, subject in rows]
        lines += ["", "```{toctree}", ":hidden:", *(f"manual/{row[1]}" for row in rows), "```", ""]
    return "\n".join(lines)


def _write_scripts(static: Path, node_modules: Path) -> None:
    """The page to play on takes the notebook's own boards."""
    for name, script in _SCRIPTS.items():
        (static / f"widget-{name}.js").write_text(str(script), "utf-8")
    styles = "\n".join(str(widget._css) for widget in (ExerciseWidget, StepsWidget))
    (static / "widgets.css").write_text(styles, "utf-8")
    shutil.copy(node_modules / "mathjax" / "es5" / "tex-svg.js", static)
