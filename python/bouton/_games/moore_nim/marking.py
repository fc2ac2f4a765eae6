from collections.abc import Sequence
from typing import Any

from ..._core.marking import TAKING, Marking
from .position import MooreGame


class MooreMarking(Marking[MooreGame[Any]]):
    FORMS = ("take … from heap …", "take … from heap … and … from heap …")
    JOINS_WITH_COMMAS = True
    VERBS = TAKING

    def k_sum(self) -> tuple[Sequence[int], int]:
        return self.position._sizes(), self.position.k
