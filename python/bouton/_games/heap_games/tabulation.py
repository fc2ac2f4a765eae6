from collections.abc import Sequence

from ..._base.errors import InvalidPositionError
from ..._core.tabulation import ProvedPeriod, Tabulation
from .position import HeapGame, HeapPosition

_LOOKED_AT = 20_000
"""A period that needs more values than these is no exercise, and the search for it is slow."""


class HeapTabulation(Tabulation):
    RULES, NOUN, NOTHING = HeapGame, "heap", "0"
    rules: HeapGame

    def at(self, number: int) -> HeapPosition:
        return self.rules([number])

    def parts(self, position: HeapPosition) -> Sequence[int]:
        return position.heaps

    def period(self) -> ProvedPeriod:
        if (period := self.rules.period(_LOOKED_AT)) is None:
            raise InvalidPositionError(
                f"the first {_LOOKED_AT:,} values of {self.rules!r} prove no period, so it cannot "
                "be asked for"
            )
        return ProvedPeriod(period.length, period._sentences())
