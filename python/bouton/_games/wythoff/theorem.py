"""Wythoff's theorem. Rust's sentences are the theorem, the working, and then the three pairs."""

from typing import cast

from ..._base.text import number
from ..._core.explain.facts import NO_MOVE_TO_P, Argument, Facts
from ..._render.blocks import Heading, Paragraph
from .position import Wythoff


def wythoffs_theorem(facts: Facts) -> Argument:
    a, b = cast(Wythoff, facts.position).heaps
    smaller = number(min(a, b))
    theorem, working, *pairs = map(Paragraph, facts.steps)
    heaps = (
        "Count the columns and the rows from 0, at the corner. Heap A is the queen's column, here "
        f"{number(a)}, and heap B is her row, here {number(b)}."
    )
    return Argument(
        [[Heading("The heaps"), Paragraph(heaps)], [Heading("The golden ratio"), theorem, working]],
        f"A position is P exactly when it is such a pair. Here the smaller heap is {smaller}, "
        f"which is {'' if facts.outcome == 'P' else 'not '}that of the pair.",
        facts.ending(f"{pairs[0].text} {NO_MOVE_TO_P}", how=pairs),
    )
