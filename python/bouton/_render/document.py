"""One small document, rendered as text, HTML, Markdown or LaTeX."""

from __future__ import annotations

from collections.abc import Iterable

from .._base.pickling import PickledAsCall
from .._base.public import public
from . import html, latex, markdown, plain
from .blocks import Block


class Displayed:
    """Shows richly in a notebook, from the blocks that a subclass gives."""

    def _blocks(self) -> list[Block]:
        raise NotImplementedError

    def _repr_html_(self) -> str:

        return html.render(self._blocks())


@public
class Explanation(PickledAsCall, Displayed):
    """A worked solution. It shows richly in a notebook, and `str()` gives it as plain text."""

    def __init__(self, blocks: Iterable[Block]) -> None:
        """Not for direct use."""
        self._content = list(blocks)

    def _blocks(self) -> list[Block]:
        return self._content

    def to_html(self) -> str:
        """A fragment of HTML with its pictures inside, which needs no script or style sheet."""
        return self._repr_html_()

    def to_markdown(self) -> str:
        """Markdown, with tables in the style of GitHub and Jupyter, and its pictures inside."""

        return markdown.render(self._content)

    def to_latex(self) -> str:
        """A fragment of LaTeX for a document that loads the package tikz."""

        return latex.render(self._content)

    def __repr__(self) -> str:

        return plain.render(self._content)
