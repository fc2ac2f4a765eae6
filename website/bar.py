"""The bar of links at the top of every page, whichever tool made it."""

import re
from collections.abc import Iterable
from pathlib import Path

_LINKS = {
    "bouton": "index.html",
    "Play": "play.html",
    "Lessons": "lessons.html",
    "Manual": "manual.html",
    "Reference": "reference.html",
}
# JupyterLite's list of files has no <body>.
_END_OF_HEAD = r"</head>\s*(<body[^>]*>)?"


def bar(root: str) -> str:
    """`root` leads from the page to the top of the site."""
    links = "".join(f'<a href="{root}{page}">{name}</a>' for name, page in _LINKS.items())
    return f'<nav class="site-bar" aria-label="Site">{links}</nav>'


def add_bar(site: Path, pages: Iterable[Path], tool: str, kind: str = "text/javascript") -> None:
    """Puts the bar on pages that another tool made, with the script that fits that tool in."""
    for page in pages:
        root = "../" * (len(page.relative_to(site).parts) - 1)
        head = (
            f'<link rel="icon" href="{root}_static/icon.svg">'
            f'<link rel="stylesheet" href="{root}_static/bar.css">'
            f'<script type="{kind}" src="{root}_static/{tool}.js"></script>'
        )
        text = re.sub(_END_OF_HEAD, rf"{head}\g<0>{bar(root)}", page.read_text("utf-8"), count=1)
        page.write_text(text, "utf-8")
