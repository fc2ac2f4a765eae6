"""The rules of a tartan game, which make grids, and grids, which hold their rules."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any, Self, SupportsIndex

from ... import _native as _rust
from ..._base.errors import InvalidPositionError
from ..._base.immutable import Immutable
from ..._base.inputs import (
    Counts,
    counts,
    flag,
    optional_whole,
    pairs,
    whole,
    word_sized,
    wrong_type,
)
from ..._base.public import public
from ..._base.text import call
from .base import Coins, RowRules, TurningMove, runs_in

_MOST_SPELT = 20


@public
class TartanGame(Immutable):
    """Two coin-turning games crossed on a grid, also written `a * b`. Calling it gives a grid.

    A move picks a move of `a` among the rows and one of `b` among the columns, and turns every coin
    where they cross. A single name is "turning corners" or "rugs".

    >>> TartanGame("turning corners").values(4, 4)
    ((0, 0, 0, 0), (0, 1, 2, 3), (0, 2, 3, 1), (0, 3, 1, 2))
    """

    _native: _rust.GridRules
    _sides: tuple[RowRules, RowRules]

    def __init__(self, a: RowRules | str, b: RowRules | str | None = None) -> None:
        if b is None and isinstance(a, str):
            self._hold(_rust.GridRules.named(a))
        else:
            sides = _side(a, "the game for the rows"), _side(b, "the game for the columns")
            self._set(_native=_rust.GridRules(sides[0]._native, sides[1]._native), _sides=sides)

    def _hold(self, named: _rust.GridRules) -> None:
        self._set(_native=named, _sides=tuple(map(RowRules._named, named.sides())))

    def __call__(
        self,
        faces: str | Sequence[str] | None = None,
        *,
        heads: Iterable[tuple[SupportsIndex, SupportsIndex]] | None = None,
        height: int | None = None,
        width: int | None = None,
        misere: bool = False,
    ) -> CoinGrid:
        """The grid with these rows of `faces`, or with `heads` at these rows and columns."""
        return CoinGrid(self, faces, heads=heads, height=height, width=width, misere=misere)

    def values(self, rows: int, columns: int) -> tuple[tuple[int, ...], ...]:
        """The Grundy values of a single head in the first so many rows and columns."""
        height = word_sized(whole(rows, "rows"), "rows")
        return self._native.values(height, word_sized(whole(columns, "columns"), "columns"))

    def _name(self) -> str:
        name = self._native.name()
        return name.title() if name else " × ".join(side._name() for side in self._sides)

    def _factors(self, head: tuple[int, int]) -> tuple[int, int]:
        """The values of a head's row and of its column."""
        return self._sides[0]._value(head[0]), self._sides[1]._value(head[1])

    def _value(self, head: tuple[int, int]) -> int:
        return _rust.nim_product(*self._factors(head))

    def __eq__(self, other: object) -> bool:
        return self._sides == other._sides if isinstance(other, TartanGame) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._sides)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self._sides

    def __repr__(self) -> str:
        name = self._native.name()
        sides = [side._native.name() or side for side in self._sides]
        return call(type(self).__name__, [name] if name else sides, {})


def _side(rules: object, name: str) -> RowRules:
    if isinstance(rules, str):
        return RowRules._named(_rust.RowRules.named(rules))
    if not isinstance(rules, RowRules):
        raise wrong_type(name, "a CoinTurningGame or its name", rules)
    return rules


@public
class TartanMove(TurningMove):
    """Turn every coin where these `rows` cross these `columns`. It holds both largest first.

    >>> print(TartanMove(rows=[1, 3], columns=range(2, 5)))
    turn rows 3 and 1 in columns 4, 3 and 2
    """

    __slots__ = __match_args__ = ("rows", "columns")
    _GAME = "tartan"
    rows: Sequence[int]
    columns: Sequence[int]

    def __init__(self, rows: Counts, columns: Counts) -> None:
        self._build(rows=runs_in(rows, (), "row"), columns=runs_in(columns, (), "column"))


@public
class CoinGrid(Coins[TartanMove]):
    """A position of a `TartanGame`, made by calling it.

    Moves are listed head by head, row by row, and for one head by the move among the rows and then
    by that among the columns.

    >>> print(TartanGame("turning corners")(["TTT", "THT", "TTH"]).best_move())
    turn rows 2 and 1 in columns 2 and 1
    """

    __slots__ = ()
    _GAME, _MOVE = "tartan", TartanMove
    _game: TartanGame

    def __init__(
        self,
        rules: TartanGame,
        faces: str | Sequence[str] | None = None,
        *,
        heads: Iterable[tuple[SupportsIndex, SupportsIndex]] | None = None,
        height: int | None = None,
        width: int | None = None,
        misere: bool = False,
    ) -> None:
        if not isinstance(rules, TartanGame):
            raise wrong_type("rules", "a game, such as TartanGame('rugs')", rules)
        size = optional_whole(height, "height"), optional_whole(width, "width")
        misere = flag(misere, "misere")
        if faces is None and heads is not None:
            places = chain.from_iterable(pairs(heads, "heads", InvalidPositionError))
            numbers = counts(list(places), name=_place_name)
            native = rules._native.grid(numbers, *size, misere)
        elif heads is None and isinstance(faces, Sequence) and _is_text(faces):
            if size != (None, None):
                raise TypeError("height and width go with heads=; the faces have their own size")
            text = faces if isinstance(faces, str) else "\n".join(faces)
            native = rules._native.read_grid(text, misere)
        else:
            raise TypeError(
                "give either the rows of faces as text, rules(['TTH', 'HTT']), or the row and "
                "column of each head, rules(heads=[(1, 2)])"
            )
        self._set(_game=rules, _native=native)

    @property
    def rules(self) -> TartanGame:
        """The rules, which give other grids when called."""
        return self._game

    @property
    def heads(self) -> tuple[tuple[int, int], ...]:
        """The row and the column of each head, row by row."""
        return tuple(self._laid_out()[0])

    @property
    def height(self) -> int:
        """The number of rows."""
        return int(self._laid_out()[1])

    @property
    def width(self) -> int:
        """The number of columns."""
        return int(self._laid_out()[2])

    def _axes(self) -> tuple[range, range]:
        """The numbers of the rows, and those of the columns."""
        top, left = (side.first for side in self._game._sides)
        return range(top, top + self.height), range(left, left + self.width)

    def _read_layout(self) -> tuple[Any, ...]:
        return _rust.GridRules.layout(self._native)

    def _is_named(self) -> bool:
        return all(side._turns is None for side in self._game._sides)

    @classmethod
    def _wrap(cls, native: _rust.Position) -> Self:
        rules = object.__new__(TartanGame)
        rules._hold(_rust.GridRules.of(native))
        return cls._with_rules(rules, native)

    def _faces(self) -> list[str]:
        """The rows as text, or none if the grid is empty or large."""
        if not (0 < self.height <= _MOST_SPELT and 0 < self.width <= _MOST_SPELT):
            return []
        (rows, columns), heads = self._axes(), set(self.heads)
        return ["".join("H" if (row, at) in heads else "T" for at in columns) for row in rows]

    def _arguments(self) -> tuple[tuple[object, ...], dict[str, object]]:
        if faces := self._faces():
            return (faces,), self._options()
        return (), self._options(heads=list(self.heads), height=self.height, width=self.width)

    def _rules(self) -> str:
        rows, columns = self._game._sides
        return (
            f"A move picks {rows._move('row')} and {columns._move('column')}, and turns over every "
            "coin where they cross. The one furthest down and to the right must go from head to "
            f"tail. The rows are numbered from {rows.first}, and the columns from {columns.first}."
        )


def _is_text(faces: Sequence[object]) -> bool:
    return isinstance(faces, str) or all(isinstance(row, str) for row in faces)


def _place_name(index: int) -> str:
    return f"the {'column' if index % 2 else 'row'} of head {index // 2 + 1}"
