from typing import Any

from ..._core.base_position import BasePosition
from ..._core.move import Move
from ..._core.recipes.dice import Dice
from ..._core.recipes.traps import Trap
from ..nim.recipe import GrowingHeaps
from .position import Northcott


class NorthcottRecipe(GrowingHeaps):
    SIZE, LARGEST = 5, 6

    def measure(self, size: int | None, largest: int | None) -> tuple[int, int]:
        return super().measure(size, self.largest_within("width", 2, largest))

    def traps(self) -> dict[str, Trap]:
        return {"increase": Trap(self.increase_wins)}

    def most_wins(self) -> int | None:
        return self.size

    def build(self, heaps: list[int], dice: Dice) -> BasePosition[Any]:
        options: dict[str, Any] = {"width": self.largest + 2} | self.options
        width, rows = options["width"], []
        white_moves = Northcott("WB", turn=options.get("turn", "white")) == Northcott("WB")
        for gap, behind in zip(
            heaps, self.rooms([width - 2 - gap for gap in heaps], dice), strict=True
        ):
            row = behind, behind + gap + 1
            row = (width - 1 - row[0], width - 1 - row[1]) if dice.chance(1, 3) else row
            rows.append(row if white_moves else row[::-1])
        return Northcott(rows, **options)

    def after(self, position: Any, move: Move) -> BasePosition[Any]:
        """The outcome is the same for either player, so the turn stays as it was asked for."""
        return Northcott(position.play(move).rows, width=position.width, turn=position.turn)

    def fits(self, position: Northcott) -> bool:
        return max(position.to_nim().heaps) <= self.largest
