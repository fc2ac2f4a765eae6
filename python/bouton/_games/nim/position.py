"""Nim, and what its disguises inherit from it."""

from __future__ import annotations

from typing import SupportsIndex, TypeVar

from ... import _native
from ..._base.inputs import Counts, amount, counts, flag, heap_name, index
from ..._base.public import public
from ..._core.base_position import BasePosition
from ..._core.move import Move
from ..._core.position import Position

M = TypeVar("M", bound=Move, covariant=True)


class Disguise(Position[M]):
    """Nim, or a game that reduces to it."""

    __slots__ = ()

    @property
    def nim_sum(self) -> int:
        """The nim-sum of the heaps that the position stands for."""
        return self._native.nim_sum()

    def to_nim(self) -> Nim:
        """The nim position with the same outcome.

        A misère game that is not misère nim has none, and raises `InvalidPositionError`.
        """
        return Nim._wrap(self._native.to_nim())


@public
class NimMove(Move):
    """Take `take` counters from `heap`, which is an index from 0 or a letter.

    >>> Nim([3, 4]).play(NimMove("B", 1))
    Nim([3, 3])
    """

    __slots__ = __match_args__ = ("heap", "take")
    _GAME = "nim"
    heap: int
    take: int

    def __init__(self, heap: int | str, take: int) -> None:
        self._build(heap=index(heap, "heap"), take=amount(take, "take"))


# A plain list and its best move are the commonest calls of all, so they have a short way through.
# A slot's own setter takes a quarter of the time that `_set` does.
_set_position = vars(BasePosition)["_native"].__set__
_set_move = vars(Move)["_native"].__set__
_set_heap, _set_take = vars(NimMove)["heap"].__set__, vars(NimMove)["take"].__set__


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
        if type(heaps) is list and not more and misere is False:
            _set_position(self, _native.nim_position(heaps, heap_name))
        elif more or not self._read_back(heaps, misere):
            self._build(heaps=counts(heaps, more, heap_name), misere=flag(misere, "misere"))

    def best_move(self) -> NimMove | None:
        """A winning move, else one that resists. It is `None` only when there is no move."""
        found = _native.nim_best_move(self._native)
        if found is None:
            return None
        move = object.__new__(NimMove)
        _set_move(move, found[0])
        _set_heap(move, found[1])
        _set_take(move, found[2])
        return move

    @property
    def heaps(self) -> tuple[int, ...]:
        """The sizes of the heaps, in order, empty ones included."""
        return tuple(self._field("heaps"))

    def _arguments(self) -> tuple[tuple[object, ...], dict[str, object]]:
        return (list(self.heaps),), self._options()

    def _rules(self) -> str:
        return "A move takes any number of counters from one heap."
