from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from ..._base.pickling import PickledAsCall
from ..._base.public import public
from ..._render import latex, latex_text, markdown, plain
from ..._render.blocks import Block
from ..._render.document import Displayed

if TYPE_CHECKING:
    from ..._widget.steps import StepsWidget


@public
class Explanation(PickledAsCall, Displayed):
    """A worked solution. It shows richly in a notebook, and `str()` gives it as plain text.

    >>> "take 2 from heap A" in str(Nim([3, 4, 5]).explain())
    True
    """

    def __init__(self, *steps: Iterable[Block]) -> None:
        """Not for direct use."""
        self._steps = [list(step) for step in steps]

    def _blocks(self) -> list[Block]:
        return [block for step in self._steps for block in step]

    def steps(self) -> tuple[Explanation, ...]:
        """The solution in the order of a lecture. Only the last two steps give the answer.

        >>> *working, outcome, moves = Nim([3, 4, 5]).explain().steps()
        >>> len(working), "N-position" in str(outcome), "take 2 from heap A" in str(moves)
        (3, True, True)
        """
        return tuple(map(Explanation, self._steps))

    def widget(self, *, scale: float = 1) -> StepsWidget:
        """Reveals the steps one at a time in a notebook, by button or by arrow key."""
        from ..._widget.steps import StepsWidget  # anywidget is slow to load.

        return StepsWidget([step.to_html() for step in self.steps()], self, scale)

    def to_html(self) -> str:
        """A fragment of HTML with its pictures inside, which needs no script or style sheet."""
        return self._repr_html_()

    def to_markdown(self) -> str:
        """Markdown, with tables in the style of GitHub and Jupyter, and its pictures inside."""
        return markdown.render(self._blocks())

    def to_latex(self) -> str:
        """A fragment of LaTeX for a document that loads the package tikz."""
        with latex_text.warning_of_unprintable(latex_text.USE_HTML):
            return latex.render(self._blocks())

    def __repr__(self) -> str:
        return plain.render(self._blocks())
