from collections.abc import Iterator
from typing import Any

from ..._core.boards.board import Clicks
from ..._core.boards.heaps import Heaps
from .position import NimMove


class NimHeaps(Heaps):
    def taken(self, move: NimMove) -> Iterator[tuple[int, int, int]]:
        yield move.heap, self.position.heaps[move.heap] - move.take, move.take

    def clicks(self, move: Any) -> Iterator[Clicks]:
        for heap, left, _ in self.taken(move):
            yield (self.spot_taking(heap, left),)
