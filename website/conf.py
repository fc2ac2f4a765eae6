"""The settings of Sphinx."""

import inspect
import re
from typing import Any

from bar import bar
from sphinx.application import Sphinx
from sphinx.util.inspect import signature, stringify_signature

project = html_title = "bouton"
extensions = ["myst_nb", "sphinx.ext.autodoc"]
exclude_patterns = [".trees", "**/.ipynb_checkpoints"]
default_role = "literal"
highlight_language = "none"
smartquotes = False

myst_enable_extensions = ["dollarmath"]
myst_heading_anchors = 3
nb_execution_mode = "off"
mathjax_path = "tex-svg.js"

add_module_names = False
autodoc_default_options = {"members": True, "undoc-members": True, "special-members": "__call__"}
toc_object_entries_show_parents = "hide"

html_theme = "furo"
html_static_path = ["static"]
html_css_files = ["bar.css", "site.css"]
html_js_files = ["wide.js"]
html_favicon = "static/icon.svg"
html_copy_source = html_show_copyright = False
html_theme_options = {
    "light_css_variables": {"color-brand-primary": "#2f6399", "color-brand-content": "#2f6399"},
    "dark_css_variables": {"color-brand-primary": "#8fbcec", "color-brand-content": "#8fbcec"},
}


def _add_bar(app: Sphinx, page: str, template: str, context: dict[str, Any], tree: object) -> None:
    context["theme_announcement"] = bar("../" * page.count("/"))
    if page == "play":
        app.add_css_file("widgets.css")
        app.add_js_file("play.js", type="module")


# Names that help a type checker, and what a reader would call them.
_PLAIN_TYPES = {
    "SupportsIndex": "int",
    "GivenMove": "Move | str | Position",
    "BasePosition": "Position",
    "RowRules": "CoinTurningGame",
    "M": "Move",
}


def _plain(types: str | None) -> str | None:
    def replace(name: re.Match[str]) -> str:
        return _PLAIN_TYPES.get(name[1], name[0])

    return types and re.sub(r"~?(?:\w+\.)*(\w+)", replace, types)


def _tidy_signature(
    app: Sphinx, kind: str, name: str, public: Any, options: object, given: str, result: str
) -> tuple[str | None, str | None]:
    makers = (public.__init__, public.__new__) if inspect.isclass(public) else ()
    is_private = any((maker.__doc__ or "").startswith("Not for direct use") for maker in makers)
    if makers and "*arguments" in (given or ""):  # A __new__ that only passes them on.
        given = stringify_signature(
            signature(public.__init__, bound_method=True), show_return_annotation=False
        )
    return ("", None) if is_private else (_plain(given), _plain(result))


def _allow_orphans(app: Sphinx, page: str, text: list[str]) -> None:
    """A file of the crates is a page only because the manual links to it."""
    if page.startswith("nim-"):
        text[0] = f"---\norphan: true\n---\n{text[0]}"


def setup(app: Sphinx) -> None:
    app.connect("html-page-context", _add_bar)
    app.connect("autodoc-process-signature", _tidy_signature)
    app.connect("source-read", _allow_orphans)
