"""A trap is a kind of position that is worth discussing. A recipe gives a test for each."""

from collections.abc import Callable
from typing import Any, TypeAlias

from ..base_position import BasePosition

Trap: TypeAlias = Callable[[Any], bool]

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

    return holds
