"""A trap is a kind of position that is worth discussing. A recipe gives a test for each."""

from collections.abc import Callable
from typing import Any, NamedTuple

from ..base_position import BasePosition


class Trap(NamedTuple):
    test: Callable[[Any], bool]
    needs_a_win: bool = True
    """Whether only an N-position can pass the test."""
    is_near_the_end: bool = False
    """Whether to look for it among the recipe's endgames too."""


USUAL_TRAPS = {
    "misere-differs": "has no misère form",
    "increase": "has no move that enlarges a heap",
    "only-split": "has no move that splits a heap",
    "several-heaps": "has no move that touches several heaps",
}
"""The traps that several games have, each with what is said of a game that lacks it."""

_MOST_LISTED = 500


def every_win(test: Callable[[Any, Any], bool]) -> Trap:
    """The trap where some move wins, and each that does passes a test of position and move."""

    def holds(position: BasePosition[Any]) -> bool:
        count = 0
        for count, move in enumerate(position.winning_moves(), 1):
            if count > _MOST_LISTED or not test(position, move):
                return False
        return count > 0

    return Trap(holds)
