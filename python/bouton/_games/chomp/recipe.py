from collections.abc import Sequence
from typing import Any

from ..._core.move import Move
from ..._core.recipes.dice import Dice
from ..._core.recipes.recipe import Recipe
from .position import Chomp


class ChompRecipe(Recipe):
    """The heaps are the lengths of the rows."""

    SIZE, LARGEST = 4, 7

    def build(self, heaps: list[int], dice: Dice) -> Chomp:
        return Chomp(sorted(heaps, reverse=True), **self.options)

    def after(self, position: Any, move: Move) -> Chomp:
        """Large bites lead to the same few small positions, which much of a class would share."""
        left: Chomp = position.play(move)
        return left if sum(position.rows) - sum(left.rows) <= self.size else position

    def heaps_of(self, position: Chomp) -> Sequence[int]:
        return position.rows
