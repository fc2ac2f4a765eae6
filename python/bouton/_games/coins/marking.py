from collections.abc import Sequence
from typing import Any

from ..._core.marking import Marking, Slip


class CoinMarking(Marking[Any]):
    VERBS = ("turn", "flip")
    SUMMANDS = "the values of the heads"

    def has_nim_sum(self) -> bool:
        return not self.position.misere

    def summands(self) -> Sequence[int]:
        return [self.position._game._value(head) for head in self.position.heads]


class RowMarking(CoinMarking):
    FORMS = ("turn coin …", "turn coins …, … and …")
    MOVE_IS_A_SET = True
    FALSE_SUM = Slip(
        "added coin numbers, not values",
        "In this game heads add by their values, not by their numbers.",
    )

    def false_summands(self) -> Sequence[int]:
        return tuple(self.position.heads)


class GridMarking(CoinMarking):
    FORMS = ("turn rows … and … in columns … and …",)
    MAY_NAME_ONE_WIN = True
    FALSE_SUM = Slip(
        "used the ordinary product",
        "A head is worth a nim product, which is not the ordinary product.",
    )

    def false_summands(self) -> Sequence[int]:
        return [x * y for x, y in map(self.position._game._factors, self.position.heads)]
