from enum import StrEnum
from typing import NoReturn

from .._base.public import public


@public
class Outcome(StrEnum):
    """Who wins with best play: the player to move (N), the other (P), or neither (DRAW).

    >>> Nim([2, 2]).outcome is Outcome.P, Nim([2, 3]).outcome == "N"
    (True, True)
    """

    P = "P"
    N = "N"
    DRAW = "draw"

    def __bool__(self) -> NoReturn:
        raise TypeError("an outcome is neither true nor false; use is_p_position or is_n_position")

    def __repr__(self) -> str:
        return f"Outcome.{self.name}"
