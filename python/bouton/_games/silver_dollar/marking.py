from collections.abc import Sequence

from ..._core.marking import Slip
from ..nimble.marking import NimbleMarking


class SilverDollarMarking(NimbleMarking):
    FALSE_SUM = Slip(
        "added squares, not gaps", "Here the heaps are gaps, and not the coins' squares."
    )

    def false_summands(self) -> Sequence[int]:
        return tuple(self.position.coins)
