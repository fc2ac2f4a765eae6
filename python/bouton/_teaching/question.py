"""An open question, and what it shares with an exercise."""

from functools import partial
from math import inf
from numbers import Integral, Real
from typing import Any

from .._base.errors import InvalidPositionError
from .._base.immutable import Immutable
from .._base.inputs import flag, wrong_type
from .._base.public import public
from .._base.text import call
from .._render.blocks import Block
from .._render.document import Displayed
from .own_text import checked_text, paragraphs


def checked_points(points: object) -> float:
    """As a plain int or float, since a NumPy number would be printed as code that needs NumPy."""
    if isinstance(points, bool) or not isinstance(points, Real):
        raise wrong_type("points", "a number", points)
    worth = int(points) if isinstance(points, Integral) else float(points)
    if not 0 < worth < inf:
        raise InvalidPositionError(f"an exercise must be worth more than 0 points, not {worth}")
    return worth


@public
class Question(Immutable, Displayed):
    """An open question on a worksheet, which a person marks. Its `answer` goes in the key.

    With `math=True`, what stands between dollar signs in either text is a formula in LaTeX.

    >>> Question("Prove that two equal heaps are a P-position.", points=2, answer="Copy.").points
    2
    """

    text: str
    points: float
    answer: str | None
    math: bool

    def __init__(
        self, text: str, points: float = 1, answer: str | None = None, *, math: bool = False
    ) -> None:
        self._set(math=flag(math, "math"))
        if not checked_text(text, "text", math).strip():
            raise InvalidPositionError("a question needs some text")
        answer = None if answer is None else checked_text(answer, "answer", math)
        self._set(text=str(text), points=checked_points(points), answer=answer)

    def _blocks(self) -> list[Block]:
        return paragraphs(self.text, self.math)

    def _subject(self) -> str:
        return self.text

    def _on_a_sheet(self) -> list[Block]:
        return self._blocks()

    def _key_blocks(self) -> tuple[list[Block], list[Block]]:
        return paragraphs(self.answer or "This is for a person to mark.", self.math), []

    def _columns(self) -> tuple[str, ...]:
        return ("points",)

    def __eq__(self, other: object) -> bool:
        return vars(self) == vars(other) if isinstance(other, Question) else NotImplemented

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Question, math=self.math), (self.text, self.points, self.answer)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        options: dict[str, object] = {"points": self.points, "answer": self.answer}
        return call("Question", [self.text], options | ({"math": True} if self.math else {}))
