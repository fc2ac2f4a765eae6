from typing import Self, SupportsIndex

from ... import _native
from ..._base.inputs import Counts, amount, counts, flag, index, whole
from ..._base.public import public
from ..._base.text import SHOWN, call, literal
from ..._core.move import Move
from ..._core.position import Position


@public
class ChompMove(Move):
    """Bite at a square. Its `row` is a letter or an index, and its `column` counts from 0.

    >>> Chomp([3, 3]).play(ChompMove("B", 1))
    Chomp([3, 1])
    """

    __slots__ = __match_args__ = ("row", "column")
    _GAME = "chomp"
    row: int
    column: int

    def __init__(self, row: int | str, column: int) -> None:
        self._build(row=index(row, "row"), column=amount(column, "column"))


@public
class Chomp(Position[ChompMove]):
    """Chomp: bite off a square, with all those below it and to the right of it.

    Give the lengths of the `rows` from the top. The square A0 is poisoned, and cannot be taken.
    Moves are listed row by row, from left to right.

    >>> Chomp([5, 5]).winning_moves()
    1 winning move: bite at B4
    >>> Chomp.bar(2, 5).play("bite at B4")
    Chomp([5, 4])
    """

    __slots__ = ()
    _GAME, _MOVE, _NAME = "chomp", ChompMove, "Chomp"

    def __init__(self, rows: Counts, *more: SupportsIndex, misere: bool = False) -> None:
        if len(more) == 1 and isinstance(rows, SupportsIndex):
            numbers = f"{literal(rows):.20}, {literal(more[0]):.20}"
            raise TypeError(f"write Chomp.bar({numbers}) for a bar, or Chomp([{numbers}]) for rows")
        if isinstance(rows, str) and not more:
            self._parse(rows, flag(misere, "misere"))
        else:
            self._build(rows=counts(rows, more, _row_name), misere=flag(misere, "misere"))

    @classmethod
    def bar(cls, rows: int, columns: int, *, misere: bool = False) -> Self:
        """A whole bar, of so many `rows` and `columns`."""
        size = whole(rows, "rows"), whole(columns, "columns")
        return cls("x".join(map(literal, size)), misere=misere)

    @property
    def rows(self) -> tuple[int, ...]:
        """The lengths of the rows, from the top, without empty ones."""
        return tuple(self._field("rows"))

    def __repr__(self) -> str:
        rows = self.rows
        if len(rows) > SHOWN and rows[0] == rows[-1]:
            return call("Chomp.bar", (len(rows), rows[0]), self._options())
        return super().__repr__()

    def _arguments(self) -> tuple[tuple[object, ...], dict[str, object]]:
        return (list(self.rows),), self._options()

    def _rules(self) -> str:
        return (
            "A move bites at a square, and takes it with all the squares below it and to the right "
            "of it. The top left square, A0, is poisoned and cannot be taken."
        )


def _row_name(row: int) -> str:
    return f"row {_native.letter(row)}"
