from collections.abc import Sequence
from typing import Any, ClassVar, Self

from ..._core.marking import TAKING, Marking, Slip

# Any advice would tell the student what the nim-sum is.
_TOOK_THE_SUM = Slip("subtracted the nim-sum")


class NimMarking(Marking[Any]):
    FORMS: ClassVar[tuple[str, ...]] = ("take … from heap …",)
    VERBS = TAKING
    SUMMANDS = "the heaps"

    def has_nim_sum(self) -> bool:
        return True

    def nim_sum(self) -> int:
        return int(self.position.nim_sum)

    def summands(self) -> Sequence[int]:
        return tuple(self.position._native.nim_heaps())

    def slip_in(self, after: Self) -> Slip | None:
        taken = sum(self.summands()) - sum(after.summands())
        took_the_sum = 0 != taken == self.nim_sum() and after.nim_sum() != 0
        return super().slip_in(after) or (_TOOK_THE_SUM if took_the_sum else None)


class DisguiseMarking(NimMarking):
    """For nim in disguise. Each such game gives its own forms and verbs."""

    SUMMANDS = "the nim heaps that are hidden in this position"
