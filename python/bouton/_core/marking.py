"""What a marker needs to know about a game: how its moves are written, and what may be asked."""

from collections.abc import Sequence
from functools import reduce
from operator import xor
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from .._base.text import SHOWN
from .base_position import BasePosition
from .infinite import Infinite
from .move_list import MoveList

P = TypeVar("P", bound=BasePosition[Any], covariant=True)

TAKING: tuple[str, ...] = ("take", "remove", "subtract", "cut", "turn")
"""The verbs of every game in which counters are taken from heaps."""
ON_SQUARES = (
    "Name a square by its letter and number, such as B3. If you give its row and its column as "
    "numbers instead, both count from 0."
)


class Slip(NamedTuple):
    """A mistake that students often make."""

    name: str
    """Teachers count slips by their names, so a released name never changes."""
    advice: str = ""


def added_mod_two(k: int) -> Slip:
    return Slip("added mod 2", f"It looks as if you added mod 2, and not mod {k + 1}.")


class Marking(Generic[P]):
    """Every game gives its `FORMS` and `VERBS`. The rest has defaults."""

    FORMS: ClassVar[tuple[str, ...]]
    """How the text of a move goes, with blanks that give no move away."""
    ON_NAMES: ClassVar[str] = ""
    """What a sheet must say on naming things, so that an answer has one reading."""
    VERBS: ClassVar[tuple[str, ...]]
    """The words that start a new move in a student's list."""
    JOINS_WITH_COMMAS: ClassVar[bool] = False
    """Whether any number of commas may stand between the parts of one move."""
    MOVE_IS_A_SET: ClassVar[bool] = False
    """Whether numbers in braces, such as {7, 2}, are one move and not a list of moves."""
    SUMMANDS: ClassVar[str] = "the Grundy values of the parts"
    """What the `summands` are, for a question on their nim-sum."""
    FALSE_SUM: ClassVar[Slip]
    """The slip of adding the `false_summands`, in a game that has any."""
    MAY_NAME_ONE_WIN: ClassVar[bool] = False
    """Whether an argument gives a winning move where the whole list is out of reach."""

    def __init__(self, position: P) -> None:
        self.position = position

    def forms(self) -> tuple[str, ...]:
        return self.FORMS

    def notes_on_moves(self) -> list[str]:
        """What the text of a move leaves unsaid, and a student has to be told."""
        return []

    def verbs(self) -> set[str]:
        # In any game, a student may "move to" or "reduce it to" the position that is left.
        return {"move", "reduce", *self.VERBS}

    def joins_with_commas(self) -> bool:
        return self.JOINS_WITH_COMMAS

    def known_wins(self) -> tuple[MoveList[Any], bool]:
        """Winning moves for a key, and whether they are all."""
        if not self.MAY_NAME_ONE_WIN:
            return self.position.winning_moves(), True
        facts = self.position._native.explain(SHOWN)
        return self.position._winning(facts["winning_moves"]), facts["names_every_win"]

    def has_nim_sum(self) -> bool:
        """Whether an exercise may ask for the nim-sum."""
        return False

    def nim_sum(self) -> int | Infinite:
        return self.position.loopy_grundy

    def summands(self) -> Sequence[int]:
        """The numbers of which `nim_sum` is the nim-sum, unless that is infinite."""
        raise NotImplementedError

    def false_summands(self) -> Sequence[int]:
        """Numbers that a student may add in their place."""
        return ()

    def slip_in(self, after: Self) -> Slip | None:
        """The likely reason that a student made the losing move that leaves `after`."""
        others = after.false_summands()
        # Importing `nim_sum` here would close a circle of imports.
        return self.FALSE_SUM if any(others) and reduce(xor, others) == 0 else None

    def k_sum(self) -> tuple[Sequence[int], int] | None:
        """The heaps and the k of Moore's sum, in a game where an exercise may ask for it."""
        return None
