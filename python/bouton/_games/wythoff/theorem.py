"""Where the facts of Wythoff's theorem go in a worked solution."""

from typing import cast

from ..._base.text import number
from ..._core.explain.facts import NO_MOVE_TO_P, Argument, Facts
from ..._render.blocks import Heading, Paragraph
from .position import Wythoff


def wythoffs_theorem(facts: Facts) -> Argument:
    named = facts.named
    ratio = [Paragraph(named["theorem"]), Paragraph(named["working"])]
    pairs = ("pairs_in_reach", "same_heap_b", "same_heap_a", "same_difference")
    how = [Paragraph(named[name]) for name in pairs]
    return Argument(
        [[Heading("The heaps"), _the_picture(facts)], [Heading("The golden ratio"), *ratio]],
        named["conclusion"],
        facts.ending(f"{named['pairs_in_reach']} {NO_MOVE_TO_P}", how=how),
    )


def _the_picture(facts: Facts) -> Paragraph:
    a, b = cast(Wythoff, facts.position).heaps
    return Paragraph(
        "Count the columns and the rows from 0, at the corner. Heap A is the queen's column, here "
        f"{number(a)}, and heap B is her row, here {number(b)}."
    )
