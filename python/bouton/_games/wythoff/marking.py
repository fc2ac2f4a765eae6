from collections.abc import Sequence

from ..._core.marking import TAKING, Marking, Slip
from .position import Wythoff


class WythoffMarking(Marking[Wythoff]):
    FORMS = ("take … from heap …", "take … from both heaps")
    VERBS = (*TAKING, "slide")
    FALSE_SUM = Slip("played as in nim", "Remember that a move may take from both heaps at once.")

    def false_summands(self) -> Sequence[int]:
        return self.position.heaps
