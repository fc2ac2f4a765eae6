from collections.abc import Sequence

from ..._core.marking import TAKING, Marking
from .position import HeapPosition


class HeapMarking(Marking[HeapPosition]):
    VERBS = (*TAKING, "split")
    SUMMANDS = "the Grundy values of the heaps"

    def forms(self) -> tuple[str, ...]:
        return self.position._game._move_forms()

    def has_nim_sum(self) -> bool:
        return not self.position.misere

    def summands(self) -> Sequence[int]:
        return [self.position.rules([size]).grundy for size in self.position.heaps]

    def false_summands(self) -> tuple[Sequence[int], str]:
        return (
            self.position.heaps,
            "In this game heaps add by their Grundy values, not by their sizes.",
        )
