from __future__ import annotations

from typing import TYPE_CHECKING, Any, SupportsIndex

from .. import _native as _rust
from .._document import Explanation
from .._inputs import Counts, counts, whole, word_sized, wrong_type
from .._move import Immutable
from .._public import public
from .._text import call, cut, literal
from .position import HeapPosition
from .table import Period, Values

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_TAKE, _SPLIT = "take … from heap …", "split heap … into … and …"


@public
class HeapGame(Immutable):
    """The rules of a game on heaps. Calling them with heaps gives a position.

    They keep a table of Grundy values, which grows on demand.
    """

    _native: _rust.HeapGame

    def __call__(self, heaps: Counts, *more: SupportsIndex, misere: bool = False) -> HeapPosition:
        """The position with these heaps. Misère play is solved by search."""
        return HeapPosition(self, heaps, *more, misere=misere)

    def values(self, n: int) -> Values:
        """The Grundy values of the heaps from 0 to n − 1."""
        count = word_sized(whole(n, "n"), "n")
        return Values(self._native.values(count), range(count))

    def period(self, limit: int = 1_000_000) -> Period | None:
        """The least period, if the first `limit` values prove one, and otherwise `None`."""
        found = self._native.period(word_sized(whole(limit, "limit"), "limit"))
        return None if found is None else Period(self, found)

    def explain(self, n: int) -> Explanation:
        """The table of the heaps from 0 to n − 1, each value as the mex of its options."""
        from .._explain.mex_table import mex_table

        return Explanation(mex_table(self, whole(n, "n")))._made_by(self.explain, int(n))

    def plot(self, n: int) -> Axes:
        """The values of the heaps from 0 to n − 1, on new Matplotlib axes."""
        from .._drawing.plot import plot

        return plot(self, n)

    def _arguments(self) -> tuple[object, ...]:
        return ()

    def _name(self) -> str:
        raise NotImplementedError

    def _move_form(self) -> str:
        return _TAKE

    @staticmethod
    def _of(position: _rust.Position) -> HeapGame:
        kinds = {"subtraction": SubtractionGame, "octal": OctalGame, "grundy": GrundysGame}
        rules: HeapGame = object.__new__(kinds[position.game()])
        rules._set(_native=_rust.HeapGame.of(position))
        return rules

    def _field(self, name: str) -> Any:
        return self([])._field(name)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, HeapGame):
            return NotImplemented
        return str(self._native) == str(other._native)

    def __hash__(self) -> int:
        return hash(str(self._native))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self._arguments()

    def __repr__(self) -> str:
        return call(type(self).__name__, self._arguments(), {})


@public
class SubtractionGame(HeapGame):
    """A move takes one of the `amounts` from one heap.

    >>> SubtractionGame([1, 3, 4]).values(8)
    [0, 1, 0, 1, 2, 3, 2, 0]
    """

    def __init__(self, amounts: Counts, *more: SupportsIndex) -> None:
        if isinstance(amounts, str) and not more:
            self._set(_native=_rust.HeapGame.subtraction_from_text(amounts))
        else:
            self._set(_native=_rust.HeapGame.subtraction(counts(amounts, more, unordered=True)))

    @property
    def amounts(self) -> tuple[int, ...]:
        """What a move may take, least first."""
        return tuple(self._field("amounts"))

    def _arguments(self) -> tuple[object, ...]:
        return (list(self.amounts),)

    def _name(self) -> str:
        return f"The subtraction game {{{cut(literal(list(self.amounts))[1:-1], 30)}}}"


@public
class OctalGame(HeapGame):
    """An octal game, by its `code` or by name.

    Digit i after the point governs taking i counters. It adds 1 if that may leave nothing, 2 if
    one heap, and 4 if two. A 4 before the point allows a split that takes nothing. The names are
    Kayles, Dawson's chess, Dawson's Kayles, Officers and Treblecross.

    >>> OctalGame("kayles")([10]).best_move()
    HeapMove(heap=0, take=1, leave=(1, 8))
    """

    def __init__(self, code: str) -> None:
        if not isinstance(code, str):
            raise wrong_type("code", "text, such as '0.77' or 'kayles'", code)
        self._set(_native=_rust.HeapGame.octal(code))

    @property
    def code(self) -> str:
        """The code, such as "0.77"."""
        return str(self._native)

    def _arguments(self) -> tuple[object, ...]:
        return (self.code,)

    def _name(self) -> str:
        return f"The octal game {self.code:.30}"

    def _move_form(self) -> str:
        forms = [_TAKE] + [f"{_TAKE}, leaving … and …"] * (max(self.code[1:]) >= "4")
        return "; ".join(forms + [_SPLIT] * self.code.startswith("4"))


@public
class GrundysGame(HeapGame):
    """Grundy's game: split a heap into two unequal ones. No period is known.

    >>> print(GrundysGame()([8]).best_move())
    split heap A into 1 and 7
    """

    def __init__(self) -> None:
        self._set(_native=_rust.HeapGame.grundy())

    def _name(self) -> str:
        return "Grundy's game"

    def _move_form(self) -> str:
        return _SPLIT
