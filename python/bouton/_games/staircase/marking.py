from collections.abc import Sequence

from ..._core.marking import Slip
from ..nim.marking import DisguiseMarking


class StaircaseMarking(DisguiseMarking):
    FORMS = ("move … from step …",)
    VERBS = ("move", "slide", "take", "remove")
    FALSE_SUM = Slip("counted every step", "Not every step counts as a heap.")

    def false_summands(self) -> Sequence[int]:
        return tuple(self.position.steps)
