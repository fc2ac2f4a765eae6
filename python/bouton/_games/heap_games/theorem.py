"""The worked solution of a heap game. One heap of a subtraction game needs only P and N."""

from collections.abc import Iterator
from typing import cast

from ..._base.text import SHOWN, join, number
from ..._core.explain import parts, searched
from ..._core.explain.facts import Argument, Facts
from ..._render.blocks import Block, Heading, Paragraph, Table
from .position import HeapPosition
from .rules import SubtractionGame

_WORKED = 8
"""So many heaps are labelled with their reason."""
_LISTED = 100
"""The P-positions are listed up to this heap."""
_PERIOD_WITHIN = 10_000


def heaps_argument(facts: Facts) -> Argument:
    position = cast(HeapPosition, facts.position)
    is_one_heap = isinstance(position.rules, SubtractionGame) and len(position.heaps) == 1
    if facts.asks_for_value or not is_one_heap:
        return parts.argument(facts)
    size = position.heaps[0]
    working = [Heading("Working backwards"), *_SmallerHeaps(position).blocks(size)]
    how = Paragraph(searched.HOW_TO_WIN)
    ending = facts.ending(searched.WHY_ALL_LOSE, how=[how])
    test = searched.with_no_move(facts) if position.is_terminal else searched.BY_OPTIONS
    return Argument([working], test, ending, _options(facts, position))


def _size(heap: HeapPosition) -> int:
    """A heap that has been emptied is gone."""
    return sum(heap.heaps)


class _SmallerHeaps:
    """The outcomes of the heaps below that of the position, under its rules."""

    def __init__(self, position: HeapPosition) -> None:
        self.rules = cast(SubtractionGame, position.rules)
        self.misere = position.misere

    def heap(self, size: int) -> HeapPosition:
        return self.rules([size], misere=self.misere)

    def blocks(self, size: int) -> Iterator[Block]:
        yield Paragraph(
            "We label each heap P or N, starting from 0. The options of a heap are the smaller "
            "heaps that one move can leave, so they have their labels already."
        )
        if size > 0:
            rows = [self._row(smaller) for smaller in range(min(size, _WORKED))]
            yield Table(["heap", "label", "reason"], rows)
        if size > _WORKED:
            yield Paragraph(self._further(min(size, _LISTED)))
        if size > _LISTED:
            yield Paragraph(self._far_away(size))

    def _row(self, size: int) -> list[str]:
        heap = self.heap(size)
        options = [heap.play(move) for move in heap.moves()]
        if not options:
            reason = "it has no move"
        elif losing := [option for option in options if option.is_p_position]:
            reason = f"its option {_size(losing[0])} is P"
        elif len(options) == 1:
            reason = f"its only option, {_size(options[0])}, is N"
        else:
            reason = f"its options {join(str(_size(option)) for option in options)} are N"
        return [str(size), str(heap.outcome), reason]

    def _further(self, bound: int) -> str:
        losing = [str(size) for size in range(bound) if self.heap(size).is_p_position]
        if not losing:
            return f"Going on in this way, we find that every heap below {bound} is N."
        return f"Going on in this way, we find these P-positions below {bound}: {join(losing)}."

    def _far_away(self, size: int) -> str:
        period = self.rules.period(min(size, _PERIOD_WITHIN))
        if period is None or not self.rules.amounts:
            return f"The same steps label every heap below {number(size)}."
        return (
            f"A move takes at most {max(self.rules.amounts)}, so a run of labels of that length "
            f"decides all the later ones. The run that starts at heap {period.start} comes again "
            f"at heap {period.start + period.length}. So from heap {period.start} on, adding "
            f"{period.length} to a heap never changes its label."
        )


def _options(facts: Facts, position: HeapPosition) -> Iterator[Block]:
    moves = position.moves()[: SHOWN + 1]
    if not moves:
        return
    # However many moves there are, the table must have one that decides.
    shown = dict.fromkeys([*moves[:SHOWN], *facts.winning_moves[:1]])
    options = {move: position.play(move) for move in shown}
    rows = [
        [f"take {move.take}", number(_size(option)), str(option.outcome)]
        for move, option in options.items()
    ]
    yield Table(["move", "option", "label"], rows)
    if len(moves) > SHOWN:
        yield Paragraph("The table leaves out some options, which do not change the answer.")
