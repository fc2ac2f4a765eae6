from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from typing import Any

from ..._base.text import count_of
from ..._core.move import Move
from ..nim.board import NimHeaps
from ..nim.position import NimMove
from .position import MooreNimMove


class MooreHeaps(NimHeaps):
    MARKS_MANY = False

    def instructions(self) -> str:
        most = count_of(self.position.k, "heap")
        return (
            f"Click a counter to take it and all those to its right, in up to {most}. Then confirm."
            if self.is_whole()
            else ""
        )

    def has_moves_of_several_parts(self) -> bool:
        return True

    def taken(self, move: Any) -> Iterator[tuple[int, int, int]]:
        for heap, take in move.takes:
            yield from super().taken(NimMove(heap, take))

    def simple_moves(self) -> Iterable[Move]:
        moves: Iterable[Any] = super().simple_moves()
        return takewhile(lambda move: len(move.takes) == 1, moves)

    def combine(self, moves: Sequence[MooreNimMove]) -> Move:
        return MooreNimMove(take for move in moves for take in move.takes)
