from collections.abc import Sequence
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
    _LAST_MOVE = "closes the last gap"
    _REDUCTION = (
        "Number the gaps in front of the coins from the right. Sliding a coin moves squares from "
        "its gap to the one before, just as coins go down a staircase. So gaps 1, 3, 5, … are the "
        "heaps. Sliding the coin at the left end of such a gap enlarges it, but the opponent can "
        "follow with the coin at its right end."
    )
    _GROWTH = "sliding the coin at its left end, if there is room"
    _MISERE = "The misère rule of nim holds for these heaps, as it does for a staircase."

    def __init__(
        self, coins: Counts, *more: SupportsIndex, length: int | None = None, misere: bool = False
    ) -> None:
        self._place(counts(coins, more, unordered=True), length, misere)

    def _rules(self) -> str:
        return "A move slides one coin to the left, but never onto or past another."

    def _false_summands(self) -> tuple[Sequence[int], str]:
        return self.coins, "Here the heaps are gaps, and not the coins' squares."

    def _heap_name(self, index: int, size: int) -> str:
        return f"gap {2 * index + 1}"
