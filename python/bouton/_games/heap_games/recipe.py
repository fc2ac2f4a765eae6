from functools import cached_property

from ..._core.recipes.recipe import Recipe
from ..._core.recipes.traps import Trap, every_win
from .position import HeapGame, HeapMove


class HeapGameRecipe(Recipe):
    SIZE, LARGEST = 3, 14
    game: HeapGame

    def name(self) -> str:
        return self.game._name()

    def name_in_seeds(self) -> str:
        return str(self.game._native)

    def traps(self) -> dict[str, Trap]:
        if not self._can_split:
            return super().traps()
        return super().traps() | {"only-split": every_win(lambda _, move: _splits(move))}

    @cached_property
    def _can_split(self) -> bool:
        return any(map(_splits, self.game([min(self.largest, 60)]).moves()))


def _splits(move: HeapMove) -> bool:
    return len(move.leave or ()) > 1
