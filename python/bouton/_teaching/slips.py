"""The slips that can be made in any game. Those of one game are in its `Marking`."""

from contextlib import suppress
from typing import Any

from .._base.errors import LimitError, NoGrundyValueError
from .._base.limits import quick_limits
from .._core.declaration import marking_of
from .._core.marking import Slip
from .._core.position import Position

CARRIED = Slip(
    "added with carrying",
    "It looks as if you added with carrying. In a nim-sum, nothing is carried to the next column.",
)
EVEN_COLUMN = Slip("wrote 1 for an even column", "A column with an even number of ones gives 0.")
PAST_THE_LARGEST = Slip(
    "took the largest value plus one",
    "It looks as if you added 1 to the largest value. Take the least number that is missing.",
)
P_FOR_N = Slip("mixed up P and N")
NORMAL_PLAY = Slip("played as if the last move wins")
ILLEGAL = Slip("made an illegal move")
OVERLOOKED = Slip("found no winning move")
IN_VAIN = Slip("gave a move where none wins")
INCOMPLETE = Slip("left out a winning move")

_OPTIONS = 200
"""Naming a slip is not worth solving more options than these."""


def outcome_in_normal_play(position: Position[Any]) -> str | None:
    """For a misère position, if that is quick to find."""
    with suppress(LimitError), quick_limits():
        return str(position._in_normal_play().outcome) if position.misere else None
    return None


def of_move(position: Position[Any], after: Position[Any]) -> Slip | None:
    """A wrong method by which the losing move to `after` would seem to win."""
    if outcome_in_normal_play(after) == "P":
        return NORMAL_PLAY
    return marking_of(position).slip_in(marking_of(after))


def largest_value_plus_one(position: Position[Any]) -> int | None:
    moves = position.moves()[: _OPTIONS + 1]
    with suppress(LimitError, NoGrundyValueError), quick_limits():
        if 0 < len(moves) <= _OPTIONS:
            return 1 + max(position.play(move).grundy for move in moves)
    return None
