from typing import Any

from ..._base.errors import InvalidPositionError
from ..._core.base_position import BasePosition
from ..._core.recipes.dice import Dice
from ..._core.recipes.recipe import Recipe
from ..._core.recipes.traps import Trap, every_win
from .row import CoinRow, CoinTurningGame
from .tartan import CoinGrid, TartanGame

_MOST_COINS = 400


class CoinsRecipe(Recipe):
    """The heaps are the places of the heads, counted from 1."""

    def name(self) -> str:
        return str(self.game._name())

    def traps(self) -> dict[str, Trap]:
        return super().traps() | {"several-heaps": every_win(_turns_several_heads)}

    def any_heaps(self, dice: Dice, wins: int | None) -> list[int]:
        return dice.distinct(self.heap_count(dice, wins), 1, self.heap_bound())

    def endgame(self, dice: Dice) -> list[int]:
        return self.any_heaps(dice, None)

    def fits(self, position: CoinRow | CoinGrid) -> bool:
        return len(position.heads) >= min(2, self.heap_bound() - 1)


def _turns_several_heads(position: Any, move: Any) -> bool:
    return len(set(position.heads) - set(position.play(move).heads)) > 1


class RowRecipe(CoinsRecipe):
    """The row has `size` coins, and its heads are among the first `largest`."""

    SIZE = 12
    game: CoinTurningGame

    def measure(self, size: int | None, largest: int | None) -> tuple[int, int]:
        length = self.options.pop("length", None)
        if size and length and size != length:
            raise InvalidPositionError(f"in {self.name()}, size is the length; give only one")
        size = size or length or largest or self.SIZE
        return size, min(largest or size, size)

    def name_in_seeds(self) -> str:
        return f"coins {self.game._native.name()}"

    def heap_count(self, dice: Dice, wins: int | None) -> int:
        third = self.largest // 3
        return dice.between(max(1, third), max(1, 2 * third))

    def build(self, heaps: list[int], dice: Dice) -> BasePosition[Any]:
        heads = {self.game.first + place - 1 for place in heaps}
        return self.game(heads=heads, length=self.size, **self.options)


class GridRecipe(CoinsRecipe):
    """The grid has `size` rows and `largest` columns."""

    SIZE, LARGEST = 5, 5
    game: TartanGame

    def measure(self, size: int | None, largest: int | None) -> tuple[int, int]:
        if self.options.get("misere"):  # That is searched, and 25 coins are too many.
            return size or 3, largest or 4
        return super().measure(size, largest)

    def check_request(self) -> None:
        if self.heap_bound() > _MOST_COINS:
            raise InvalidPositionError(
                f"a made-up grid has size × largest coins, at most {_MOST_COINS}"
            )
        super().check_request()

    def name_in_seeds(self) -> str:
        return f"tartan {[side._native.name() for side in self.game._sides]}"

    def heap_bound(self) -> int:
        return self.size * self.largest

    def heap_count(self, dice: Dice, wins: int | None) -> int:
        return min(dice.between(2, 5), self.heap_bound())

    def build(self, heaps: list[int], dice: Dice) -> BasePosition[Any]:
        top, left = (side.first for side in self.game._sides)
        places = (divmod(place - 1, self.largest) for place in set(heaps))
        heads = [(top + down, left + across) for down, across in places]
        return self.game(heads=heads, height=self.size, width=self.largest, **self.options)
