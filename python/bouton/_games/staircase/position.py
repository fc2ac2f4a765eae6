from typing import SupportsIndex

from ..._base.errors import IllegalMoveError, InvalidPositionError
from ..._base.inputs import Counts, amount, counts, flag, integer, numbered_labels, word_sized
from ..._base.public import public
from ..._base.text import number
from ..._core.move import Move
from ..nim.position import Disguise


@public
class StaircaseMove(Move):
    """Move `coins` coins from `step` to the step below.

    >>> Staircase([1, 2, 3]).play(StaircaseMove(step=3, coins=2))
    Staircase([1, 4, 1])
    """

    __slots__ = __match_args__ = ("step", "coins")
    _GAME = "staircase"
    step: int
    coins: int

    def __init__(self, step: int, coins: int) -> None:
        step = word_sized(amount(step, "step"), "step", IllegalMoveError)
        self._build(step=step, coins=amount(coins, "coins"))


@public
class Staircase(Disguise[StaircaseMove]):
    """Staircase nim: move any number of coins from one step to the step below.

    `steps` gives the coins on each step, step 1 first; step 0 is the ground. Moves are listed
    step by step, fewest coins first.

    >>> p = Staircase([1, 2, 3])
    >>> [p.play(move) for move in p.winning_moves()]
    [Staircase([1, 4, 1]), Staircase([3, 0, 3])]
    """

    __slots__ = ()
    _GAME, _MOVE, _NAME = "staircase", StaircaseMove, "Staircase nim"

    def __init__(self, steps: Counts, *more: SupportsIndex, misere: bool = False) -> None:
        if not more and self._read_back(steps, misere):
            return
        labels = numbered_labels(steps) or []
        if labels not in (list(range(len(labels))), list(range(1, len(labels) + 1))):
            raise InvalidPositionError(
                "the index of this Series may number the steps, but is not 1, 2, 3, …; give "
                "list(series) to take its values in order, or reindex it with every step"
            )
        coins = counts(steps, more, lambda index: f"step {index + 1}")
        self._build(steps=coins, misere=flag(misere, "misere"))

    @property
    def steps(self) -> tuple[int, ...]:
        """The coins on each step, step 1 first."""
        return tuple(self._field("steps"))

    def on_step(self, step: int) -> int:
        """The coins on a step, counted from 1."""
        if not 1 <= (step := integer(step, "step")) <= len(self.steps):
            raise InvalidPositionError(
                f"there is no step {number(step)}: the steps are 1 to {len(self.steps)}"
            )
        return self.steps[step - 1]

    def _arguments(self) -> tuple[tuple[object, ...], dict[str, object]]:
        return (list(self.steps),), self._options()

    def _rules(self) -> str:
        return (
            "A move brings any number of coins from one step down to the next. Coins on the "
            "ground are out of play."
        )
