from typing import Any

from ..._core.base_position import BasePosition
from ..._core.recipes.dice import Dice
from ..nim.recipe import GrowingHeaps
from .position import Staircase


class StaircaseRecipe(GrowingHeaps):
    SIZE, LARGEST = 6, 9

    def most_wins(self) -> int:
        return (self.size + 1) // 2

    def heap_count(self, dice: Dice, wins: int | None) -> int:
        return (self.size + 1) // 2

    def steps(self, heaps: list[int], dice: Dice) -> list[int]:
        above = self.rooms([self.heap_bound()] * len(heaps), dice)
        return [coins for pair in zip(heaps, above, strict=True) for coins in pair][: self.size]

    def build(self, heaps: list[int], dice: Dice) -> BasePosition[Any]:
        return Staircase(self.steps(heaps, dice), **self.options)

    def fits(self, position: Any) -> bool:
        return bool(max(position.steps) <= self.largest)
