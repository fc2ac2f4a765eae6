from collections.abc import Sequence

from ..._core.recipes.dice import Dice
from ..._core.recipes.recipe import Recipe
from .position import Chomp


class ChompRecipe(Recipe):
    """The heaps are the lengths of the rows."""

    SIZE, LARGEST = 4, 7

    def build(self, heaps: list[int], dice: Dice) -> Chomp:
        return Chomp(sorted(heaps, reverse=True), **self.options)

    def heaps_of(self, position: Chomp) -> Sequence[int]:
        return position.rows
