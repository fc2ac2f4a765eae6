"""What the games that share a theorem have in common."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, TypeVar

from .._arithmetic import NimKSum, nim_k_sum
from .._inputs import heap_name
from .._move import Move
from .._position import Position

if TYPE_CHECKING:
    from .nim import Nim

M = TypeVar("M", bound=Move, covariant=True)


class OnHeaps(Position[M]):
    """A game that is solved by adding the binary columns of some heaps."""

    __slots__ = ()
    _REDUCTION: ClassVar[str] = ""
    """Why the game is one of heaps."""
    _EXCEPTIONAL: ClassVar[tuple[str, str]] = (
        "no heap is larger than 1",
        "some heap is larger than 1",
    )
    """The special case of misère play, and its opposite."""
    _MISERE: ClassVar[str] = ""
    """Why the misère rule holds for this game."""

    def _heap_name(self, index: int, size: int) -> str:
        return heap_name(index)


class Disguise(OnHeaps[M]):
    """Nim, or a game that reduces to it."""

    __slots__ = ()
    _GROWTH: ClassVar[str] = ""
    """How a heap can grow, if it can."""

    @property
    def nim_sum(self) -> int:
        """The nim-sum of the heaps that the position stands for."""
        return self._native.nim_sum()

    def to_nim(self) -> Nim:
        """The nim position with the same outcome.

        Misère Turning Turtles has none, and raises `InvalidPositionError`.
        """
        from .nim import Nim

        return Nim._wrap(self._native.to_nim())


class MooreGame(OnHeaps[M]):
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
