"""How a list of random heaps becomes a position of the size that was asked for."""

from collections.abc import Sequence
from typing import Any, ClassVar, cast

from ..._base.errors import InvalidPositionError
from ..._base.inputs import whole
from ..base_position import BasePosition
from ..move import Move
from .dice import Dice
from .traps import Trap

_MOST = 1000
TOO_SMALL = "the board is too small to leave a move"


class Recipe:
    """As it stands, this serves a game whose constructor takes the heaps as they are.

    Seeds depend on the order in which a recipe rolls its dice, so a released one cannot change.
    """

    SIZE: ClassVar[int]
    LARGEST: ClassVar[int]
    """The usual size, and the usual largest number."""
    LEAST: ClassVar[int] = 1
    """The smallest heap to draw."""

    def __init__(
        self, game: Any, size: int | None, largest: int | None, options: dict[str, Any]
    ) -> None:
        self.game, self.options = game, options
        self.size, self.largest = self.measure(size, largest)
        if self.size > _MOST:
            raise InvalidPositionError(f"an exercise may have a size of at most {_MOST:,}")
        self.check_request()

    def measure(self, size: int | None, largest: int | None) -> tuple[int, int]:
        """The size and the largest number, where `None` asks for the usual one."""
        return size or self.SIZE, largest or self.LARGEST

    def largest_within(self, option: str, spare: int, largest: int | None) -> int | None:
        """The largest number that fits a board whose extent is given as an option."""
        if self.options.get(option) is None:
            return largest
        room = whole(self.options[option], option) - spare
        if room < 1:
            raise InvalidPositionError(TOO_SMALL)
        return min(largest or room, room)

    def check_request(self) -> None:
        """A wrong option must fail with its own message, and not pass for bad luck."""
        self.build([1, 1], Dice(""))

    def name(self) -> str:
        return str(self.game._NAME)

    def name_in_seeds(self) -> str:
        return str(self.game._GAME)

    def traps(self) -> dict[str, Trap]:
        return {
            "misere-differs": Trap(self.misere_differs, needs_a_win=False, is_near_the_end=True)
        }

    def misere_differs(self, position: BasePosition[Any]) -> bool:
        args, options = position._arguments()
        twin = self.game(*args, **options | {"misere": not position.misere})
        ours, theirs = position.winning_moves(), twin.winning_moves()
        return (
            position.outcome is not twin.outcome
            or any(move not in theirs for move in ours[:20])
            or any(move not in ours for move in theirs[:20])
        )

    def most_wins(self) -> int | None:
        """The most winning moves that a position of this size can have, where that is known."""
        return None

    def why_never(self, wins: int) -> str | None:
        """The reason that no position has so many winning moves, where one is known."""
        return None

    def heaps_per_move(self) -> int:
        return 1

    def heap_count(self, dice: Dice, wins: int | None) -> int:
        return self.size

    def heap_bound(self) -> int:
        return self.largest

    def any_heaps(self, dice: Dice, wins: int | None) -> list[int]:
        count, bound = self.heap_count(dice, wins), self.heap_bound()
        # Few winning moves among very many are found only among smaller numbers.
        if wins is not None and self.most_wins() is None and dice.chance(1, 2):
            bound = max(1, bound >> dice.between(0, bound.bit_length() - 1))
        return [dice.between(self.LEAST, bound) for _ in range(count)]

    def endgame(self, dice: Dice) -> list[int]:
        """Heaps near where misère play differs from normal play."""
        heaps = [dice.between(self.LEAST, 1) for _ in range(self.heap_count(dice, None))]
        for _ in range(dice.between(0, min(self.heaps_per_move(), len(heaps)))):
            heaps[dice.between(0, len(heaps) - 1)] = dice.between(1, self.heap_bound())
        return heaps

    def build(self, heaps: list[int], dice: Dice) -> BasePosition[Any]:
        return cast(BasePosition[Any], self.game(heaps, **self.options))

    def fits(self, position: Any) -> bool:
        heaps = self.heaps_of(position)
        return len(heaps) == self.size and min(heaps) >= 1 and max(heaps) <= self.largest

    def heaps_of(self, position: Any) -> Sequence[int]:
        """The numbers that `size` counts and `largest` bounds."""
        return tuple(position.heaps)

    def after(self, position: BasePosition[Any], move: Move) -> BasePosition[Any]:
        return position.play(move)
