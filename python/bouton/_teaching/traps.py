"""The positions that are worth discussing, each as a test of a position."""

from collections.abc import Callable
from typing import Any

from .._position import Position

_MOST_LISTED = 500


def _misere_differs(position: Position[Any]) -> bool:
    args, options = position._arguments()
    make = getattr(position, "rules", type(position))
    twin = make(*args, **options | {"misere": not position.misere})
    ours, theirs = position.winning_moves(), twin.winning_moves()
    return (
        position.outcome is not twin.outcome
        or any(move not in theirs for move in ours[:20])
        or any(move not in ours for move in theirs[:20])
    )


def _increase(position: Any) -> bool:
    total = sum(position.to_nim().heaps)
    return any(sum(position.play(move).to_nim().heaps) > total for move in position.winning_moves())


def _every_win(test: Callable[[Any, Any], bool]) -> Callable[[Position[Any]], bool]:
    def holds(position: Position[Any]) -> bool:
        count = 0
        for count, move in enumerate(position.winning_moves(), 1):
            if count > _MOST_LISTED or not test(position, move):
                return False
        return count > 0

    return holds


def _touches_several(position: Any, move: Any) -> bool:
    if hasattr(move, "also"):
        return move.also in position.heads
    if hasattr(move, "first"):
        return bool(move.first and move.second)
    return len(move.takes if hasattr(move, "takes") else move.slides) > 1


# Each trap's test, and what the game needs for it to be possible.
TRAPS: dict[str, tuple[Callable[[Position[Any]], bool], str]] = {
    "misere-differs": (_misere_differs, "has no misère form"),
    "increase": (_increase, "has no move that enlarges a heap"),
    "only-split": (
        _every_win(lambda _, move: len(move.leave) > 1),
        "has no move that splits a heap",
    ),
    "several-heaps": (_every_win(_touches_several), "has no move that touches several heaps"),
}
