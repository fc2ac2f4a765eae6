"""Every link and file that a page names must be in the site, unless it is a plain link out."""

from functools import cache
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit


class _Page(HTMLParser):
    def __init__(self, path: Path) -> None:
        super().__init__()
        self.ids: set[str] = set()
        self.links: list[tuple[str, str]] = []
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        for name, value in attrs:
            if value and name == "id":
                self.ids.add(value)
            elif value and name in ("href", "src"):
                self.links.append((tag, value))


def broken(site: Path) -> list[str]:
    """Rustdoc and JupyterLite check their own pages, so those are only looked at as targets."""
    read = cache(_Page)

    def holds(page: Path, tag: str, link: str) -> bool:
        address = urlsplit(link)
        if address.scheme or address.netloc:
            return tag == "a" or address.scheme == "data"
        target = (page.parent / unquote(address.path)).resolve() if address.path else page
        if not (target.is_file() and target.is_relative_to(site)):
            return False
        # The page to play on keeps its settings after the #.
        is_anchor = address.fragment and "=" not in address.fragment
        return not is_anchor or unquote(address.fragment) in read(target).ids

    ours = [p for p in site.rglob("*.html") if p.relative_to(site).parts[0] not in ("rust", "lab")]
    return [
        f"{page.relative_to(site)}: {link}"
        for page in sorted(ours)
        for tag, link in read(page).links
        if not holds(page, tag, link)
    ]
