"""For each game, how a list of heaps becomes a position of the size that was asked for."""

from collections.abc import Callable
from itertools import accumulate
from typing import Any, ClassVar

from .._errors import InvalidPositionError
from .._games.nim import MooreNim, Nim
from .._games.nimble import MooreNimble, Nimble, OnStrip, SilverDollar
from .._games.northcott import Northcott
from .._games.staircase import Staircase
from .._games.turtles import TurningTurtles
from .._games.wythoff import Wythoff
from .._heap_games.rules import HeapGame
from .._inputs import whole, wrong_type
from .._move import Move
from .._position import Position
from .dice import Dice


class Recipe:
    """Serves the games whose constructor takes the heaps as they are."""

    LEAST: ClassVar[int] = 1
    """The smallest heap to draw."""
    TRAPS: ClassVar[tuple[str, ...]] = ("misere-differs",)

    def __init__(
        self, game: Callable[..., Position[Any]], size: int, largest: int, options: dict[str, Any]
    ) -> None:
        self.game, self.size, self.largest, self.options = game, size, largest, options

    def heap_count(self, dice: Dice, wins: int | None) -> int:
        return self.size

    def heap_bound(self) -> int:
        return self.largest

    def most_wins(self) -> int | None:
        """The most winning moves that a position of this size can have, where that is known."""
        return self.size

    def build(self, heaps: list[int], dice: Dice) -> Position[Any]:
        return self.game(heaps, **self.options)

    def fits(self, position: Any) -> bool:
        heaps = position.heaps if hasattr(position, "heaps") else position.coins
        return len(heaps) == self.size and min(heaps) >= 1 and max(heaps) <= self.largest

    def after(self, position: Position[Any], move: Move) -> Position[Any]:
        return position.play(move)

    def check_options(self) -> None:
        """A wrong option must fail with its own message, and not pass for bad luck."""
        self.build([1, 1], Dice(""))

    def traps(self) -> tuple[str, ...]:
        return self.TRAPS

    def endgame(self, dice: Dice) -> list[int]:
        """Heaps near where misère play parts from normal play."""
        heaps = [dice.between(self.LEAST, 1) for _ in range(self.heap_count(dice, None))]
        for _ in range(dice.between(0, min(self.options.get("k", 1), len(heaps)))):
            heaps[dice.between(0, len(heaps) - 1)] = dice.between(1, self.heap_bound())
        return heaps


class Moore(Recipe):
    def most_wins(self) -> int | None:
        return self.size if self.options["k"] == 1 else None

    def traps(self) -> tuple[str, ...]:
        return self.TRAPS + ("several-heaps",) * (min(self.options["k"], self.size) > 1)


class Queen(Recipe):
    TRAPS = ("misere-differs", "several-heaps")

    def most_wins(self) -> int:
        return 3


class Splitting(Recipe):
    def most_wins(self) -> None:
        return None

    def traps(self) -> tuple[str, ...]:
        moves: Any = self.game([min(self.largest, 60)]).moves()
        return self.TRAPS + ("only-split",) * any(len(move.leave) > 1 for move in moves)


class Turtles(Recipe):
    TRAPS = ("misere-differs", "several-heaps")

    def heap_count(self, dice: Dice, wins: int | None) -> int:
        least = min(max(self.largest // 3, wins or 1), self.largest)
        return dice.between(least, max(least, min(self.largest, least + self.largest // 3)))

    def most_wins(self) -> int:
        return self.largest

    def build(self, heaps: list[int], dice: Dice) -> Position[Any]:
        return self.game(heads=set(heaps), length=self.size, **self.options)

    def fits(self, position: TurningTurtles) -> bool:
        return len(position.heads) >= min(2, self.largest - 1)

    def endgame(self, dice: Dice) -> list[int]:
        heads = {
            c for pair in range(2, self.largest, 2) if dice.chance(1, 2) for c in (pair, pair + 1)
        }
        for _ in range(2):
            heads ^= {dice.between(1, self.largest)}
        return sorted(heads)


class Growing(Recipe):
    """A game whose heaps may be empty, and have some room to grow."""

    LEAST = 0
    TRAPS: ClassVar[tuple[str, ...]] = ("misere-differs", "increase")

    def rooms(self, limits: list[int], dice: Dice) -> list[int]:
        """Mostly at random; at times nearly none or all, for few or many winning moves."""
        style = dice.between(1, 8)
        if style == 1:
            return [limit * dice.chance(1, len(limits)) for limit in limits]
        return limits if style == 2 else [dice.between(0, limit) for limit in limits]

    def most_wins(self) -> int:
        return (self.size + 1) // 2

    def heap_count(self, dice: Dice, wins: int | None) -> int:
        return (self.size + 1) // 2

    def steps(self, heaps: list[int], dice: Dice) -> list[int]:
        above = self.rooms([self.heap_bound()] * len(heaps), dice)
        return [coins for pair in zip(heaps, above, strict=True) for coins in pair][: self.size]


class Stairs(Growing):
    def build(self, heaps: list[int], dice: Dice) -> Position[Any]:
        return self.game(self.steps(heaps, dice), **self.options)

    def fits(self, position: Staircase) -> bool:
        return max(position.steps) <= self.largest


class Gaps(Growing):
    def heap_bound(self) -> int:
        free = self.largest + 1 - self.size
        return max(1, min(free, 3 * free // (2 * self.size)))

    def build(self, heaps: list[int], dice: Dice) -> Position[Any]:
        ends = accumulate(gap + 1 for gap in reversed(self.steps(heaps, dice)))
        return self.game([end - 1 for end in ends], **self.options)

    def check_options(self) -> None:
        self.game([], **self.options)

    def fits(self, position: SilverDollar) -> bool:
        return position.coins[-1] <= self.largest


class Checkers(Growing):
    TRAPS = ("increase",)

    def heap_count(self, dice: Dice, wins: int | None) -> int:
        return self.size

    def most_wins(self) -> int:
        return self.size

    def build(self, heaps: list[int], dice: Dice) -> Position[Any]:
        options = {"width": self.largest + 2} | self.options
        width, rows = options["width"], []
        white_moves = self.game("WB", turn=options.get("turn", "white")) == Northcott("WB")
        for gap, behind in zip(
            heaps, self.rooms([width - 2 - gap for gap in heaps], dice), strict=True
        ):
            row = behind, behind + gap + 1
            row = (width - 1 - row[0], width - 1 - row[1]) if dice.chance(1, 3) else row
            rows.append(row if white_moves else row[::-1])
        return self.game(rows, **options)

    def after(self, position: Any, move: Move) -> Position[Any]:
        """The outcome is the same for either player, so the turn stays as it was asked for."""
        return Northcott(position.play(move).rows, width=position.width, turn=position.turn)

    def fits(self, position: Northcott) -> bool:
        return max(position.to_nim().heaps) <= self.largest


# The recipe, the usual size, and the usual largest number.
_RECIPES: dict[type[Any], tuple[type[Recipe], int, int]] = {
    Nim: (Recipe, 4, 20),
    Nimble: (Recipe, 5, 14),
    MooreNim: (Moore, 5, 15),
    MooreNimble: (Moore, 5, 14),
    TurningTurtles: (Turtles, 12, 12),
    Northcott: (Checkers, 5, 6),
    Staircase: (Stairs, 6, 9),
    SilverDollar: (Gaps, 5, 20),
    Wythoff: (Queen, 2, 20),
    HeapGame: (Splitting, 3, 14),
}
_MOST = 1000


def recipe_for(game: Any, size: int | None, largest: int | None, options: dict[str, Any]) -> Recipe:
    kind = HeapGame if isinstance(game, HeapGame) else game
    if not isinstance(kind, type) or kind not in _RECIPES:
        raise wrong_type(
            "game", "a built-in class such as Nim, or rules such as OctalGame('0.77')", game
        )
    recipe, usual_size, usual_largest = _RECIPES[kind]
    size = None if size is None else whole(size, "size")
    largest = None if largest is None else whole(largest, "largest")
    if size == 0 or largest == 0:
        raise InvalidPositionError("size and largest must be at least 1, or there would be no move")
    if kind is TurningTurtles:
        length = options.pop("length", None)
        if size and length and size != length:
            raise InvalidPositionError("in Turning Turtles, size is the length; give only one")
        size = size or length or largest or usual_size
        largest = min(largest or size, size)
    size = size or usual_size
    usual_largest = max(usual_largest, 4 * size) if kind is SilverDollar else usual_largest
    for option, spare in ("width", 2), ("length", 1):
        if options.get(option) is not None:
            room = whole(options[option], option) - spare
            largest = min(largest or room, room)
    largest = usual_largest if largest is None else largest
    if size > _MOST:
        raise InvalidPositionError(f"an exercise may have a size of at most {_MOST:,}")
    if kind is Wythoff and size != 2:
        raise InvalidPositionError(f"Wythoff's game has two heaps, not {size}")
    if largest < (size if kind is SilverDollar else 1):
        raise InvalidPositionError("the board is too small to leave a move")
    if issubclass(kind, OnStrip) and options.get("length") is None:
        # A strip that ended at its last coin would show which positions were played into.
        options["length"] = largest + 1
    chosen = recipe(game, size, largest, {"k": 2} | options if recipe is Moore else options)
    chosen.check_options()
    return chosen
