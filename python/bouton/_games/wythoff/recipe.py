from ..._base.errors import InvalidPositionError
from ..._core.recipes.recipe import Recipe
from ..._core.recipes.traps import Trap, every_win


class WythoffRecipe(Recipe):
    SIZE, LARGEST = 2, 20

    def check_request(self) -> None:
        if self.size != 2:
            raise InvalidPositionError(f"Wythoff's game has two heaps, not {self.size}")
        super().check_request()

    def traps(self) -> dict[str, Trap]:
        takes_from_both = every_win(lambda _, move: move.first == move.second)
        return super().traps() | {"several-heaps": takes_from_both}

    def most_wins(self) -> int:
        return 3
