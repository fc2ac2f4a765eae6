"""The captions of nim, and what other games of heaps in disguise inherit from it."""

from typing import Any, ClassVar

from ..._base.inputs import heap_name
from ..._base.text import short
from ..._core.captions import Captions


class OnHeaps(Captions[Any]):
    """For a game that is solved by adding the binary columns of some heaps."""

    REDUCTION: ClassVar[str] = ""
    """Why the game is one of heaps."""
    EXCEPTIONAL: ClassVar[tuple[str, str]] = (
        "no heap is larger than 1",
        "some heap is larger than 1",
    )
    """The special case of misère play, and its opposite."""

    def heap_name(self, index: int, size: int) -> str:
        return heap_name(index)

    def with_misere_rule(self, found: str) -> str:
        """A caption on the sum of the columns, with the reason that it counts as it does."""
        if not self.position.misere:
            return found
        special, ordinary = self.EXCEPTIONAL
        if self.position._native.explain(0)["exceptional"]:
            return f"{found}, and in misère play P needs 1 when {special}"
        return f"{found}, and in misère play P needs 0 when {ordinary}"


class NimCaptions(OnHeaps):
    LAST_MOVE = "takes the last counter"
    GROWTH: ClassVar[str] = ""
    """How a heap can grow, if it can."""

    def deciding_number(self) -> str:
        return self.with_misere_rule(f"nim-sum {short(self.position.nim_sum)}")

    def secret_name(self) -> str:
        return "nim-sum"
