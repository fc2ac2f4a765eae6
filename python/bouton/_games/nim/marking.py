from collections.abc import Sequence
from typing import Any, ClassVar

from ..._core.marking import TAKING, Marking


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


class DisguiseMarking(NimMarking):
    """For nim in disguise. Each such game gives its own forms and verbs."""

    SUMMANDS = "the nim heaps that are hidden in this position"
