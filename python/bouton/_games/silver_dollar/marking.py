from collections.abc import Sequence

from ..nimble.marking import NimbleMarking


class SilverDollarMarking(NimbleMarking):
    def false_summands(self) -> tuple[Sequence[int], str]:
        return self.position.coins, "Here the heaps are gaps, and not the coins' squares."
