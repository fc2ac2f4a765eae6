from collections.abc import Iterator, Sequence

from ..._base.text import SHOWN, first_few, number, short
from ..._core.captions import Captions
from ..._core.explain.mex import mex_of
from ..._native import letter
from .position import HeapPosition

_OPTIONS = 200
"""The most options of a heap whose values are shown."""


class HeapCaptions(Captions[HeapPosition]):
    MISERE = (
        "Grundy values do not decide misère play in general. In a subtraction game they do, by "
        "Ferguson's theorem: if a heap of value 0 has any move, then it has a move to value 1. So "
        "the values can be played like the heaps of misère nim."
    )
    PART = "heap"

    def label(self) -> str:
        return super().label() if self.position.heaps else "0"

    def relettering(self) -> str:
        named = [f"{letter(at)} = {short(size)}" for at, size in enumerate(self.position.heaps[:9])]
        return f", with {first_few(named, 8)}"

    def notes(self) -> list[str]:
        return [self.position.rules._short_name(), *super().notes()]

    def value_found(self, searched: bool) -> str:
        return "its table of values"

    def part_values(self, values: Sequence[int], searched: Sequence[bool]) -> Iterator[str]:
        for at, size in enumerate(self.position.heaps[:SHOWN]):
            heap, start = self.position.rules([size]), f"Heap {letter(at)}: g({number(size)})"
            moves = heap.moves()[: _OPTIONS + 1]
            if len(moves) <= _OPTIONS:
                options = mex_of(heap.play(move).grundy for move in moves)
                yield f"{start} = {options} = {values[at]}."
            else:
                yield f"{start} = {values[at]}, from the table of values."
