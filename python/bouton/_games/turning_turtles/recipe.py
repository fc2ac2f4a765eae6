from typing import Any

from ..._base.errors import InvalidPositionError
from ..._core.base_position import BasePosition
from ..._core.recipes.dice import Dice
from ..._core.recipes.recipe import TOO_SMALL, Recipe
from ..._core.recipes.traps import Trap, every_win
from .position import TurningTurtles


class TurtlesRecipe(Recipe):
    SIZE = 12

    def measure(self, size: int | None, largest: int | None) -> tuple[int, int]:
        length = self.options.pop("length", None)
        if size and length and size != length:
            raise InvalidPositionError("in Turning Turtles, size is the length; give only one")
        size = size or length or largest or self.SIZE
        if size < 1:
            raise InvalidPositionError(TOO_SMALL)
        return size, min(largest or size, size)

    def traps(self) -> dict[str, Trap]:
        turns_two_heads = every_win(lambda position, move: move.also in position.heads)
        return super().traps() | {"several-heaps": turns_two_heads}

    def why_never(self, wins: int) -> str | None:
        if wins % 2 == 1 or self.options.get("misere"):
            return None
        return "Turning Turtles always has an odd number of winning moves, if it has any"

    def any_heaps(self, dice: Dice, wins: int | None) -> list[int]:
        return dice.distinct(self.heap_count(dice, wins), 1, self.heap_bound())

    def heap_count(self, dice: Dice, wins: int | None) -> int:
        least = min(max(self.largest // 3, wins or 1), self.largest)
        return dice.between(least, max(least, min(self.largest, least + self.largest // 3)))

    def most_wins(self) -> int:
        return self.largest

    def build(self, heaps: list[int], dice: Dice) -> BasePosition[Any]:
        return TurningTurtles(heads=set(heaps), length=self.size, **self.options)

    def fits(self, position: TurningTurtles) -> bool:
        return len(position.heads) >= min(2, self.largest - 1)

    def endgame(self, dice: Dice) -> list[int]:
        heads = {
            c for pair in range(2, self.largest, 2) if dice.chance(1, 2) for c in (pair, pair + 1)
        }
        for _ in range(2):
            heads ^= {dice.between(1, self.largest)}
        return sorted(heads)
