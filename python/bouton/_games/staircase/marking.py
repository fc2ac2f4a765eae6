from collections.abc import Sequence

from ..nim.marking import NimMarking


class StaircaseMarking(NimMarking):
    FORMS = ("move … from step …",)
    VERBS = ("move", "slide", "take", "remove")

    def false_summands(self) -> tuple[Sequence[int], str]:
        return self.position.steps, "Not every step counts as a heap."
