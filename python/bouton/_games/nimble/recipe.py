from collections.abc import Sequence
from typing import Any

from ..._core.recipes.recipe import Recipe
from .position import OnStrip


class NimbleRecipe(Recipe):
    SIZE, LARGEST = 5, 14

    def measure(self, size: int | None, largest: int | None) -> tuple[int, int]:
        size, largest = super().measure(size, self.largest_within("length", 1, largest))
        # A strip that ended at its last coin would show which positions were played into.
        if self.options.get("length") is None:
            self.options["length"] = largest + 1
        return size, largest

    def most_wins(self) -> int | None:
        return self.size

    def heaps_of(self, position: OnStrip[Any]) -> Sequence[int]:
        return position.coins
