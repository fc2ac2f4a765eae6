"""What shows in a notebook as a document."""

from __future__ import annotations

from . import html, latex, tikz
from .blocks import Block


class Displayed:
    """Shows richly in a notebook, from the blocks that a subclass gives."""

    def _blocks(self) -> list[Block]:
        raise NotImplementedError

    def _repr_html_(self) -> str:

        return html.render(self._blocks())

    def _repr_latex_(self) -> str:
        """For a notebook that is exported as LaTeX or PDF. On the screen, HTML is preferred."""
        return tikz.LOAD + latex.render(self._blocks())
