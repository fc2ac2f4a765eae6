from collections.abc import Sequence

from ..nim.marking import DisguiseMarking


class StaircaseMarking(DisguiseMarking):
    FORMS = ("move … from step …",)
    VERBS = ("move", "slide", "take", "remove")

    def false_summands(self) -> tuple[Sequence[int], str]:
        return self.position.steps, "Not every step counts as a heap."
