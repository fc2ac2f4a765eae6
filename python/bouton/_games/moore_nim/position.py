from collections.abc import Iterable
from typing import SupportsIndex, TypeVar

from ..._base.errors import IllegalMoveError
from ..._base.inputs import Counts, amount, counts, flag, heap_name, index, k_of_columns, pairs
from ..._base.public import public
from ..._base.text import count_of
from ..._core.arithmetic import NimKSum, nim_k_sum
from ..._core.move import Move
from ..._core.position import Position

M = TypeVar("M", bound=Move, covariant=True)


class MooreGame(Position[M]):
    """A game where a move may touch up to k heaps."""

    __slots__ = ()

    @property
    def k(self) -> int:
        """The most heaps or coins that one move may touch."""
        k: int = self._field("k")
        return k

    @property
    def nim_k_sum(self) -> NimKSum:
        """The binary columns added mod k + 1. It is not the Grundy value."""
        return nim_k_sum(self._sizes(), self.k)

    def _sizes(self) -> tuple[int, ...]:
        raise NotImplementedError

    def _name(self) -> str:
        return f"{self._NAME} with k = {self.k}"

    def _rule_settings(self) -> int:
        return self.k


@public
class MooreNimMove(Move):
    """Take from several heaps at once: `takes` holds (heap, take) pairs, in order of heap.

    >>> MooreNim([3, 4, 5], k=2).play(MooreNimMove([("A", 1), ("C", 5)]))
    MooreNim([2, 4, 0], k=2)
    """

    __slots__ = __match_args__ = ("takes",)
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
        if more or not self._read_back(heaps, misere, k=k):
            sizes = counts(heaps, more, heap_name)
            self._build(heaps=sizes, k=k_of_columns(k), misere=flag(misere, "misere"))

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
