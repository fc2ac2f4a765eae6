from collections.abc import Sequence
from typing import Any, Self

from ..._core.arithmetic import nim_sum
from ..._core.marking import TAKING, Marking, Slip, added_mod_two
from .position import MooreGame


class MooreMarking(Marking[MooreGame[Any]]):
    FORMS = ("take … from heap …", "take … from heap … and … from heap …")
    JOINS_WITH_COMMAS = True
    VERBS = TAKING

    def k_sum(self) -> tuple[Sequence[int], int]:
        return self.position._sizes(), self.position.k

    def slip_in(self, after: Self) -> Slip | None:
        heaps, k = after.k_sum()
        return added_mod_two(k) if k > 1 and any(heaps) and nim_sum(heaps) == 0 else None
