from collections.abc import Iterable
from typing import SupportsIndex

from ..._base.errors import IllegalMoveError
from ..._base.inputs import Counts, amount, counts, k_of_columns, pairs
from ..._base.public import public
from ..._base.text import count_of
from ..._core.move import Move
from ..moore_nim.position import MooreGame
from ..nimble.position import OnStrip


@public
class MooreNimbleMove(Move):
    """Slide several coins at once: `slides` holds (source, target) pairs, from the right.

    >>> MooreNimble([2, 5], k=2).play(MooreNimbleMove([(5, 1), (2, 0)])).coins
    (0, 1)
    """

    __slots__ = __match_args__ = ("slides",)
    _GAME = "moore-nimble"
    slides: tuple[tuple[int, int], ...]

    def __init__(self, slides: Iterable[tuple[int, int]]) -> None:
        given = pairs(slides, "slides", IllegalMoveError)
        self._build(slides=tuple((amount(a, "source"), amount(b, "target")) for a, b in given))


@public
class MooreNimble(OnStrip[MooreNimbleMove], MooreGame[MooreNimbleMove]):
    """Nimble_k: slide at least one and at most `k` different coins to the left.

    Moves are listed as in `MooreNim`, with the coins of a stack not told apart.

    >>> len(MooreNimble([5, 8, 8, 9, 10, 13], k=2).winning_moves())
    16
    """

    __slots__ = ()
    _GAME, _MOVE, _NAME = "moore-nimble", MooreNimbleMove, "Moore's Nimble"

    def __init__(
        self,
        coins: Counts,
        *more: SupportsIndex,
        k: int,
        length: int | None = None,
        misere: bool = False,
    ) -> None:
        if more or not self._read_back(coins, misere, length=length, k=k):
            self._place(counts(coins, more), length, misere, k=k_of_columns(k))

    def _sizes(self) -> tuple[int, ...]:
        return self.coins

    def _arguments(self, **more: int) -> tuple[tuple[object, ...], dict[str, object]]:
        return super()._arguments(k=self.k)

    def _rules(self) -> str:
        return (
            f"A move slides at least one and at most {count_of(self.k, 'coin')} to the left, each "
            "as far as you like; coins may stack and pass."
        )
