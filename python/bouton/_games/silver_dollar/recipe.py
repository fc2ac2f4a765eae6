from itertools import accumulate
from typing import Any

from ..._base.errors import InvalidPositionError
from ..._core.base_position import BasePosition
from ..._core.recipes.dice import Dice
from ..._core.recipes.recipe import TOO_SMALL
from ..staircase.recipe import StaircaseRecipe
from .position import SilverDollar


class SilverDollarRecipe(StaircaseRecipe):
    """The steps of a staircase become the gaps between the coins."""

    SIZE, LARGEST = 5, 20

    def measure(self, size: int | None, largest: int | None) -> tuple[int, int]:
        size = size or self.SIZE
        largest = self.largest_within("length", 1, largest) or max(self.LARGEST, 4 * size)
        if self.options.get("length") is None:
            self.options["length"] = largest + 1
        return size, largest

    def heap_bound(self) -> int:
        free = self.largest + 1 - self.size
        return max(1, min(free, 3 * free // (2 * self.size)))

    def build(self, heaps: list[int], dice: Dice) -> BasePosition[Any]:
        ends = accumulate(gap + 1 for gap in reversed(self.steps(heaps, dice)))
        return SilverDollar([end - 1 for end in ends], **self.options)

    def check_request(self) -> None:
        if self.largest < self.size:
            raise InvalidPositionError(TOO_SMALL)
        SilverDollar([], **self.options)

    def fits(self, position: SilverDollar) -> bool:
        return position.coins[-1] <= self.largest
