from enum import StrEnum
from typing import NoReturn

from .._base.public import public


@public
class Outcome(StrEnum):
    """Who wins with best play: the player to move (N), the other (P), or neither (DRAW)."""

    P = "P"
    N = "N"
    DRAW = "draw"

    def __bool__(self) -> NoReturn:
        raise TypeError("an outcome is neither true nor false; use is_p_position or is_n_position")

    def __repr__(self) -> str:
        return f"Outcome.{self.name}"
