from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any, Self, SupportsIndex

from .. import _native as _rust
from .._errors import IllegalMoveError, InvalidPositionError
from .._inputs import Counts, amount, counts, flag, heap_name, index, wrong_type
from .._move import Move
from .._position import Position
from .._public import public
from .._text import call, short

if TYPE_CHECKING:
    from .rules import HeapGame


@public
class HeapMove(Move):
    """Take `take` counters from `heap`, and put the heaps `leave` in its place.

    `leave` is ascending and has no zeros. It may be left out when nothing splits.
    """

    __slots__ = __match_args__ = ("heap", "take", "leave")
    _GAME = "octal"
    heap: int
    take: int
    leave: tuple[int, ...] | None

    def __init__(self, heap: int | str, take: int = 0, leave: Counts | None = None) -> None:
        try:
            left = counts(() if leave is None else leave, name=lambda _: "a heap that is left")
        except InvalidPositionError as error:
            raise IllegalMoveError(str(error)) from None
        self._build(heap=index(heap, "heap"), take=amount(take, "take"), leave=left)
        if leave is None:
            self._set(leave=None)


@public
class HeapPosition(Position[HeapMove]):
    """A position of a `HeapGame`, made by calling it.

    Moves are listed by heap, then by the amount taken, and then without a split before the
    splits. A heap that a move empties is gone, so the letters of later heaps change.
    """

    __slots__ = ("_game",)
    _MOVE = HeapMove
    _game: HeapGame

    def __init__(
        self, rules: HeapGame, heaps: Counts, *more: SupportsIndex, misere: bool = False
    ) -> None:
        if not isinstance(getattr(rules, "_native", None), _rust.HeapGame):
            raise wrong_type("rules", "a heap game, such as OctalGame('0.77')", rules)
        native = rules._native.position(counts(heaps, more, heap_name), flag(misere, "misere"))
        self._set(_game=rules, _native=native)

    @property
    def heaps(self) -> tuple[int, ...]:
        """The sizes of the heaps."""
        return tuple(self._field("heaps"))

    @property
    def rules(self) -> HeapGame:
        """The rules, which give other positions when called."""
        return self._game

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(self._game, misere=self.misere), (list(self.heaps),)

    def __repr__(self) -> str:
        return call(repr(self._game), *self._arguments())

    def _arguments(self) -> tuple[tuple[object, ...], dict[str, object]]:
        return (list(self.heaps),), self._options()

    def _name(self) -> str:
        return self._game._name()

    def _move_form(self) -> str:
        return self._game._move_form()

    def _relettering(self) -> str:
        named = (f"{_rust.letter(at)} = {short(size)}" for at, size in enumerate(self.heaps[:8]))
        return f", with {', '.join(named)}{', …' * (len(self.heaps) > 8)}"

    def _rules(self) -> str:
        return self._game._native.describe()

    @classmethod
    def _wrap(cls, native: _rust.Position) -> Self:
        from .rules import HeapGame

        position = super()._wrap(native)
        position._set(_game=HeapGame._of(native))
        return position

    def _like(self, native: _rust.Position) -> Self:
        position = super()._wrap(native)
        position._set(_game=self._game)
        return position

    def _unwrap_move(self, move: HeapMove) -> _rust.Move:
        return self._native.parse_move(str(move)) if move.leave is None else move._native
