"""Nim and Moore's nim."""

from collections.abc import Iterable
from typing import SupportsIndex

from .._errors import IllegalMoveError
from .._inputs import Counts, amount, counts, flag, hands, heap_name, index, pairs
from .._move import Move
from .._public import public
from .._text import count_of
from .families import Disguise, MooreGame


@public
class NimMove(Move):
    """Take `take` counters from `heap`, which is an index from 0 or a letter."""

    __slots__ = __match_args__ = ("heap", "take")
    _FORM = "take … from heap …"
    _GAME = "nim"
    heap: int
    take: int

    def __init__(self, heap: int | str, take: int) -> None:
        self._build(heap=index(heap, "heap"), take=amount(take, "take"))


@public
class Nim(Disguise[NimMove]):
    """Nim: take any number of counters from one heap.

    The heaps may be a list, separate arguments or text. Moves are listed heap by heap, smallest
    take first.

    >>> Nim(3, 4, 5) == Nim("3 4 5") == Nim([3, 4, 5])
    True
    >>> print(Nim([3, 4, 5]).best_move())
    take 2 from heap A
    """

    __slots__ = ()
    _GAME, _MOVE, _NAME = "nim", NimMove, "Nim"

    def __init__(self, heaps: Counts, *more: SupportsIndex, misere: bool = False) -> None:
        self._build(heaps=counts(heaps, more, heap_name), misere=flag(misere, "misere"))

    @property
    def heaps(self) -> tuple[int, ...]:
        """The sizes of the heaps, in order, empty ones included."""
        return tuple(self._field("heaps"))

    def _arguments(self) -> tuple[tuple[object, ...], dict[str, object]]:
        return (list(self.heaps),), self._options()

    def _rules(self) -> str:
        return "A move takes any number of counters from one heap."


@public
class MooreNimMove(Move):
    """Take from several heaps at once: `takes` holds (heap, take) pairs, in order of heap."""

    __slots__ = __match_args__ = ("takes",)
    _FORM = "take … from heap … and … from heap …"
    _GAME = "moore-nim"
    takes: tuple[tuple[int, int], ...]

    def __init__(self, takes: Iterable[tuple[int | str, int]]) -> None:
        given = pairs(takes, "takes", IllegalMoveError)
        self._build(takes=tuple((index(heap, "heap"), amount(n, "take")) for heap, n in given))


@public
class MooreNim(MooreGame[MooreNimMove]):
    """Moore's Nim_k: take any amounts from at least one and at most `k` heaps.

    Moves are listed by how many heaps they touch, then by those heaps, then by the amounts.

    >>> p = MooreNim([1, 2, 3], k=2)
    >>> p.nim_k_sum, p.winning_moves()
    (22₃, 1 winning move: take 1 from heap B and 2 from heap C)
    """

    __slots__ = ()
    _GAME, _MOVE, _NAME = "moore-nim", MooreNimMove, "Moore's nim"

    def __init__(self, heaps: Counts, *more: SupportsIndex, k: int, misere: bool = False) -> None:
        self._build(heaps=counts(heaps, more, heap_name), k=hands(k), misere=flag(misere, "misere"))

    @property
    def heaps(self) -> tuple[int, ...]:
        """The sizes of the heaps, in order, empty ones included."""
        return tuple(self._field("heaps"))

    def _sizes(self) -> tuple[int, ...]:
        return self.heaps

    def _arguments(self) -> tuple[tuple[object, ...], dict[str, object]]:
        return (list(self.heaps),), self._options(k=self.k)

    def _rules(self) -> str:
        return f"A move takes any amounts from at least one and at most {count_of(self.k, 'heap')}."
