"""The three kinds of heap game."""

from typing import SupportsIndex

from ... import _native as _rust
from ..._base.inputs import Counts, counts, reported, wrong_type
from ..._base.public import public
from ..._base.text import cut, literal
from .position import TAKE, HeapGame

_SPLIT = "split heap … into … and …"


@public
class SubtractionGame(HeapGame):
    """A move takes one of the `amounts` from one heap.

    >>> SubtractionGame([1, 3, 4]).values(8)
    [0, 1, 0, 1, 2, 3, 2, 0]
    """

    def __init__(self, amounts: Counts, *more: SupportsIndex) -> None:
        numbers = reported(counts(amounts, more, unordered=True, largest=10**15))
        self._set(_native=_rust.HeapGame.subtraction(numbers))

    @property
    def amounts(self) -> tuple[int, ...]:
        """What a move may take, least first."""
        return tuple(self._field("amounts"))

    def _arguments(self) -> tuple[object, ...]:
        return (list(self.amounts),)

    def _short_name(self) -> str:
        return f"subtraction game {{{cut(literal(list(self.amounts))[1:-1], 30)}}}"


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
        return self._native.known_as() or super()._name()

    def _short_name(self) -> str:
        return self._native.known_as() or f"octal game {self.code:.30}"

    def _move_forms(self) -> tuple[str, ...]:
        forms = [TAKE]
        if max(self.code[1:]) >= "4":
            forms.append(f"{TAKE}, leaving … and …")
        if self.code.startswith("4"):
            forms.append(_SPLIT)
        return tuple(forms)

    def _piece(self) -> str:
        return "pin" if self.code in ("0.77", "0.07") else super()._piece()

    def _clicked(self) -> tuple[bool, bool]:
        splits, digits = self.code.startswith("4"), self.code[2:]
        return splits, max(digits) >= ("1" if splits else "4")


@public
class GrundysGame(HeapGame):
    """Grundy's game: split a heap into two unequal ones. No period is known.

    >>> print(GrundysGame()([8]).best_move())
    split heap A into 1 and 7
    """

    def __init__(self) -> None:
        self._set(_native=_rust.HeapGame.grundy())

    def _name(self) -> str:
        return self._short_name()

    def _short_name(self) -> str:
        return "Grundy's game"

    def _move_forms(self) -> tuple[str, ...]:
        return (_SPLIT,)

    def _clicked(self) -> tuple[bool, bool]:
        return True, False
