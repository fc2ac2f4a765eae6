"""Nimble, and what other games of coins on a strip inherit from it."""

from typing import Self, SupportsIndex, TypeVar

from ... import _native
from ..._base.inputs import Counts, amount, counts, flag, numbered_labels, optional_whole
from ..._base.public import public
from ..._core.move import Move
from ..._core.position import Position
from ..nim.position import Disguise

M = TypeVar("M", bound=Move, covariant=True)


class OnStrip(Position[M]):
    """A game of coins on squares that are numbered from 0."""

    __slots__ = ()

    @property
    def coins(self) -> tuple[int, ...]:
        """The square of each coin, from the left."""
        return tuple(self._field("coins"))

    @property
    def length(self) -> int:
        """The number of squares."""
        return int(self._field("length"))

    def _place(self, coins: _native.Numbers, length: int | None, misere: bool, **more: int) -> None:
        self._build(
            coins=coins,
            length=optional_whole(length, "length"),
            misere=flag(misere, "misere"),
            **more,
        )

    def _arguments(self, **more: int) -> tuple[tuple[object, ...], dict[str, object]]:
        is_least = self.length == (self.coins[-1] + 1 if self.coins else 0)
        return (list(self.coins),), self._options(**more, length=None if is_least else self.length)


@public
class NimbleMove(Move):
    """Slide a coin from square `source` to square `target`.

    >>> Nimble([2, 5]).play(NimbleMove(5, 1)).coins
    (1, 2)
    """

    __slots__ = __match_args__ = ("source", "target")
    _GAME = "nimble"
    source: int
    target: int

    def __init__(self, source: int, target: int) -> None:
        self._build(source=amount(source, "source"), target=amount(target, "target"))


@public
class Nimble(OnStrip[NimbleMove], Disguise[NimbleMove]):
    """Nimble: move one coin to any square further left. Coins may stack and pass each other.

    `coins` gives the square of each coin, and `length` the number of squares, by default the
    least that fits. Moves are listed by source, then by target from the nearest.

    >>> Nimble([13, 8, 8, 4]).play("13 -> 4")
    Nimble([4, 4, 8, 8], length=14)
    """

    __slots__ = ()
    _GAME, _MOVE, _NAME = "nimble", NimbleMove, "Nimble"

    def __init__(
        self, coins: Counts, *more: SupportsIndex, length: int | None = None, misere: bool = False
    ) -> None:
        if more or not self._read_back(coins, misere, length=length):
            self._place(counts(coins, more), length, misere)

    @classmethod
    def from_counts(cls, per_square: Counts, *more: SupportsIndex, misere: bool = False) -> Self:
        """The strip with so many coins on each square, square 0 first.

        A pandas Series with numbers as its index, as `value_counts` gives, is read by that index.

        >>> Nimble.from_counts([0, 2, 1])
        Nimble([1, 1, 2])
        """
        stacks = counts(per_square, more, lambda square: f"the count on square {square}")
        position = cls._wrap(_native.nimble_from_counts(stacks, flag(misere, "misere")))
        position._report_titles(stacks.titles())
        if not (labels := numbered_labels(per_square)):
            return position
        squares = counts(labels, name=lambda _: "a square in the index").to_tuple()
        coins = [squares[row] for row in position.coins]
        return cls(coins, length=max(squares) + 1, misere=misere)

    def _rules(self) -> str:
        return "A move slides one coin to any square further left; coins may stack and pass."
