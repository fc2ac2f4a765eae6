"""The games of coins on a strip."""

from collections.abc import Iterable
from typing import Self, SupportsIndex, TypeVar

from .. import _native
from .._errors import IllegalMoveError
from .._inputs import Counts, amount, counts, flag, hands, optional_whole, pairs
from .._move import Move
from .._public import public
from .._text import count_of, short
from .families import Disguise, MooreGame, OnHeaps

M = TypeVar("M", bound=Move, covariant=True)


class OnStrip(OnHeaps[M]):
    """A game of coins on squares that are numbered from 0."""

    __slots__ = ()
    _REDUCTION = (
        "A coin on square n can go to any of the squares 0 to n − 1, just as a heap of n can be "
        "cut to any smaller size. So each coin is a heap. Coins in one stack give the same moves, "
        "which are counted once."
    )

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

    def _heap_name(self, index: int, size: int) -> str:
        return f"coin on {short(size)}"


@public
class NimbleMove(Move):
    """Slide a coin from square `source` to square `target`."""

    __slots__ = __match_args__ = ("source", "target")
    _FORM = "move a coin from square … to square …"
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
        self._place(counts(coins, more), length, misere)

    @classmethod
    def from_counts(cls, per_square: Counts, *more: SupportsIndex, misere: bool = False) -> Self:
        """The strip with so many coins on each square, square 0 first.

        >>> Nimble.from_counts([0, 2, 1])
        Nimble([1, 1, 2])
        """
        stacks = counts(per_square, more, lambda square: f"the count on square {square}")
        return cls._wrap(_native.Position.nimble_from_counts(stacks, flag(misere, "misere")))

    def _rules(self) -> str:
        return "A move slides one coin to any square further left; coins may stack and pass."


@public
class MooreNimbleMove(Move):
    """Slide several coins at once: `slides` holds (source, target) pairs, from the right."""

    __slots__ = __match_args__ = ("slides",)
    _FORM = "move coins from square … to … and from … to …"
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
        self._place(counts(coins, more), length, misere, k=hands(k))

    def _sizes(self) -> tuple[int, ...]:
        return self.coins

    def _arguments(self, **more: int) -> tuple[tuple[object, ...], dict[str, object]]:
        return super()._arguments(k=self.k)

    def _rules(self) -> str:
        return (
            f"A move slides at least one and at most {count_of(self.k, 'coin')} to the left, each "
            "as far as you like; coins may stack and pass."
        )


@public
class SilverDollar(OnStrip[NimbleMove], Disguise[NimbleMove]):
    """Silver Dollar, without the dollar: slide one coin left, never onto or past another.

    Moves are listed by source, then by target from the nearest.

    >>> SilverDollar([2, 5, 9]).to_nim()
    Nim([3, 2])
    """

    __slots__ = ()
    _GAME, _MOVE, _NAME = "silver-dollar", NimbleMove, "Silver Dollar"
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

    def _heap_name(self, index: int, size: int) -> str:
        return f"gap before {short(self.coins[-1 - 2 * index])}"
