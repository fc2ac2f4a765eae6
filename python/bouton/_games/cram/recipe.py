from collections import Counter
from collections.abc import Sequence

from ..._base.errors import InvalidPositionError
from ..._core.recipes.dice import Dice
from ..._core.recipes.recipe import Recipe
from .position import Cram

_MOST_SQUARES = 36
"""Thousands of boards may be tried for one exercise, so each must be quick to solve."""


class CramRecipe(Recipe):
    """The board has `size` rows and `largest` columns. The heaps are each row's free squares."""

    SIZE, LARGEST = 3, 5

    def check_request(self) -> None:
        if self.size * self.largest > _MOST_SQUARES:
            raise InvalidPositionError(
                f"a made-up board of Cram has size × largest squares, at most {_MOST_SQUARES}"
            )
        super().check_request()

    def build(self, heaps: list[int], dice: Dice) -> Cram:
        rows = []
        for count in heaps:
            free = dice.distinct(count, 0, self.largest - 1)
            rows.append("".join("." if at in free else "#" for at in range(self.largest)))
        return Cram(rows, **self.options)

    def heaps_of(self, position: Cram) -> Sequence[int]:
        free = Counter(row for row, _ in position.free)
        return [free[row] for row in range(position.height)]
