from typing import SupportsIndex

from ..._base.inputs import Counts, counts
from ..._base.public import public
from ..nim.position import Disguise
from ..nimble.position import NimbleMove, OnStrip


@public
class SilverDollar(OnStrip[NimbleMove], Disguise[NimbleMove]):
    """Silver Dollar, without the dollar: slide one coin left, never onto or past another.

    Moves are listed by source, then by target from the nearest.

    >>> SilverDollar([2, 5, 9]).to_nim()
    Nim([3, 2])
    """

    __slots__ = ()
    _GAME, _MOVE, _NAME = "silver-dollar", NimbleMove, "Silver Dollar"

    def __init__(
        self, coins: Counts, *more: SupportsIndex, length: int | None = None, misere: bool = False
    ) -> None:
        if more or not self._read_back(coins, misere, length=length):
            self._place(counts(coins, more, unordered=True), length, misere)

    def _rules(self) -> str:
        return "A move slides one coin to the left, but never onto or past another."
