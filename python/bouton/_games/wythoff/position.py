from typing import SupportsIndex

from ..._base.errors import InvalidPositionError
from ..._base.inputs import Counts, amount, counts, flag, heap_name
from ..._base.public import public
from ..._core.move import Move
from ..._core.position import Position


@public
class WythoffMove(Move):
    """Take `first` from heap A and `second` from heap B: one is 0, or they are equal.

    >>> Wythoff(4, 5).play(WythoffMove(3, 3))
    Wythoff(1, 2)
    """

    __slots__ = __match_args__ = ("first", "second")
    _GAME = "wythoff"
    first: int
    second: int

    def __init__(self, first: int = 0, second: int = 0) -> None:
        self._build(first=amount(first, "first"), second=amount(second, "second"))


@public
class Wythoff(Position[WythoffMove]):
    """Wythoff's game: take any amount from one of two heaps, or the same amount from both.

    Moves are listed from heap A, from heap B, and then from both, smallest take first.

    >>> Wythoff(7, 9).winning_moves()
    2 winning moves:
      take 5 from heap B
      take 4 from both heaps
    """

    __slots__ = ()
    _GAME, _MOVE, _NAME = "wythoff", WythoffMove, "Wythoff's game"

    def __init__(self, a: Counts, b: SupportsIndex | None = None, *, misere: bool = False) -> None:
        if b is None and self._read_back(a, misere):
            return
        numbers = counts(a, () if b is None else (b,), heap_name)
        heaps = numbers.to_tuple()
        if len(heaps) != 2:
            raise InvalidPositionError(f"Wythoff's game has two heaps, not {len(heaps)}")
        self._build(a=heaps[0], b=heaps[1], misere=flag(misere, "misere"))
        self._report_titles(numbers.titles())

    @property
    def heaps(self) -> tuple[int, int]:
        """The sizes of the two heaps."""
        return self._field("a"), self._field("b")

    def _arguments(self) -> tuple[tuple[object, ...], dict[str, object]]:
        return self.heaps, self._options()

    def _rules(self) -> str:
        return (
            "A move takes any amount from one heap, or the same amount from both: on a board, a "
            "queen goes left, down, or diagonally towards the corner."
        )
