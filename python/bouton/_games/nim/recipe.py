from typing import Any

from ..._core.recipes.dice import Dice
from ..._core.recipes.recipe import Recipe
from ..._core.recipes.traps import Trap
from .position import Disguise


class NimRecipe(Recipe):
    SIZE, LARGEST = 4, 20

    def most_wins(self) -> int | None:
        return self.size

    def why_never(self, wins: int) -> str | None:
        if wins % 2 == 1 or self.heaps_per_move() > 1:
            return None
        if not self.options.get("misere"):
            return "nim always has an odd number of winning moves, if it has any"
        if wins != self.size:
            return (
                "misère nim has an even number of winning moves only when every heap is a single "
                "counter, and then there is one for each heap"
            )
        return None


class GrowingHeaps(Recipe):
    """For a disguise whose heaps may be empty, and have some room to grow."""

    LEAST = 0

    def traps(self) -> dict[str, Trap]:
        return super().traps() | {"increase": Trap(self.increase_wins)}

    def increase_wins(self, position: Disguise[Any]) -> bool:
        total = sum(position.to_nim().heaps)
        return any(
            sum(position.play(move).to_nim().heaps) > total for move in position.winning_moves()
        )

    def rooms(self, limits: list[int], dice: Dice) -> list[int]:
        """Mostly at random; at times nearly none or all, for few or many winning moves."""
        style = dice.between(1, 8)
        if style == 1:
            return [limit * dice.chance(1, len(limits)) for limit in limits]
        return limits if style == 2 else [dice.between(0, limit) for limit in limits]
