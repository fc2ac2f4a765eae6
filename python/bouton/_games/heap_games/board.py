from collections.abc import Iterator
from functools import cached_property
from itertools import permutations
from typing import Any

from ..._core.boards.board import Clicks, Spot
from ..._core.boards.heaps import PITCH, ROW, Heaps
from ..._core.move import Move
from ..._native import letter
from ..._render.scene import Rect


class Pins(Heaps):
    """The heaps of a `HeapGame`. Taking from the middle of a row splits it."""

    GROUP_GAP = 0
    MARKS_MANY = False

    @cached_property
    def splits(self) -> bool:
        return self.is_whole() and any(len(move.leave) > 1 for move in self.position.moves())

    def instructions(self) -> str:
        if not self.splits:
            return super().instructions()
        takes = {min(move.take, 1) for move in self.position.moves()}
        ways = ["Click a gap to split there.", "Click the first and the last counter to take."]
        return " ".join(ways[take] for take in sorted(takes))

    def previews(self, move: Move) -> bool:
        return False  # The marks might show the mirror image of what was clicked.

    def tag(self, size: int) -> str:
        return "" if self.position.misere else f"g = {self.position.rules([size]).grundy}"

    def taken(self, move: Any) -> Iterator[tuple[int, int, int]]:
        yield move.heap, move.leave[0] if move.leave else 0, move.take

    def clicks(self, move: Any) -> Iterator[Clicks]:
        heap, size = move.heap, self.position.heaps[move.heap]
        if not self.splits:
            yield (self.spot_taking(heap, size - move.take),)
            return
        _, before, take = next(self.taken(move))
        for first in before, size - take - before:
            if take:
                ends = [
                    self.spot_taking(heap, at)._replace(reach=None)
                    for at in {first, first + take - 1}
                ]
                yield from permutations(ends)
            else:
                gap = Rect.around(self.x(first) - PITCH / 2, ROW * heap, 10, 32)
                yield (Spot(f"the gap after {first} in heap {letter(heap)}", gap),)
