from typing import Any

from ..._core.recipes.recipe import Recipe
from ..._core.recipes.traps import Trap, every_win
from ..nim.recipe import NimRecipe


class MooreRecipe(Recipe):
    """What the recipes of Moore's games share."""

    def check_request(self) -> None:
        self.options.setdefault("k", 2)
        super().check_request()

    def heaps_per_move(self) -> int:
        return int(self.options["k"])

    def most_wins(self) -> int | None:
        return self.size if self.heaps_per_move() == 1 else None

    def traps(self) -> dict[str, Trap]:
        if min(self.heaps_per_move(), self.size) == 1:
            return super().traps()
        return super().traps() | {"several-heaps": every_win(self.touches_several)}

    def touches_several(self, position: Any, move: Any) -> bool:
        return len(move.takes) > 1


class MooreNimRecipe(MooreRecipe, NimRecipe):
    SIZE, LARGEST = 5, 15
