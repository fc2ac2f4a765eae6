"""What rows and grids of coins share."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import chain
from typing import Any, Self, SupportsIndex, TypeAlias, TypeVar, cast

from ... import _native as _rust
from ..._base.errors import IllegalMoveError, InvalidPositionError, LimitError
from ..._base.immutable import Immutable
from ..._base.inputs import Counts, amount, counts, reported
from ..._base.text import call, count_of
from ..._core.declaration import DECLARED
from ..._core.move import Move
from ..._core.position import Position
from ..own_game.settings import own_docstring

M = TypeVar("M", bound=Move, covariant=True)
Turns: TypeAlias = Callable[[int], Iterable[Iterable[SupportsIndex]]]
Runs: TypeAlias = Sequence[tuple[int, int]]

_MOST_LISTED = 1_000_000
_UNNAMED = "this game"


class RowRules(Immutable):
    """The part of `CoinTurningGame` that a tartan game builds on."""

    _native: _rust.RowRules
    _turns: Turns | None
    """The function, unless the game has a name."""

    @property
    def first(self) -> int:
        """The number of the leftmost coin."""
        return self._native.first()

    @staticmethod
    def _named(native: _rust.RowRules) -> RowRules:
        rules: RowRules = object.__new__(DECLARED["coin-turning"].rules or RowRules)
        rules._set(_native=native, _turns=None)
        return rules

    def _name(self) -> str:
        if name := self._native.name():
            return name.title()
        return getattr(self._turns, "__name__", _UNNAMED).replace("<lambda>", _UNNAMED)

    def _move(self, noun: str) -> str:
        """What a move turns, such as "up to three coins"."""
        if named := self._native.describe_as(noun):
            return named
        described = " ".join(own_docstring(self._turns).split())
        allowed = f"the {noun}s that {self._name()} allows"
        return f"{allowed} (“{described}”)" if described else allowed

    def _value(self, coin: int) -> int:
        return self._native.value(coin)

    def _alone(self, head: int) -> Any:
        """The `CoinRow` with just one head."""
        native = self._native.row(counts([head]), None, False)
        return cast(Any, DECLARED["coin-turning"].position)._with_rules(self, native)

    def _identity(self) -> object:
        return self._native.name() or (id(self._turns), self.first)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, RowRules):
            return NotImplemented
        return self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())


class Coins(Position[M]):
    """A row or a grid. Its rules may be Python code, so it holds them beside the native part."""

    __slots__ = ("_game", "_layout")
    _game: Any
    _layout: tuple[Any, ...]
    """The heads, and then the extent."""

    @classmethod
    def _with_rules(cls, rules: object, native: _rust.Position) -> Self:
        position = object.__new__(cls)
        position._set(_game=rules, _native=native)
        return position

    def _read_layout(self) -> tuple[Any, ...]:
        raise NotImplementedError

    def _laid_out(self) -> tuple[Any, ...]:
        if not hasattr(self, "_layout"):
            self._set(_layout=self._read_layout())
        return self._layout

    def _is_named(self) -> bool:
        raise NotImplementedError

    def to_json(self) -> str:
        """The position as JSON, which `from_json` reads. Rules that are a function are refused."""
        if not self._is_named():
            raise InvalidPositionError(
                f"the rules of {self._name()} are a Python function, which JSON cannot hold; save "
                "the heads instead, or pickle the position"
            )
        return super().to_json()

    def __reduce__(self) -> tuple[Any, ...]:
        args, options = self._arguments()
        return partial(self._game, **options), args

    def __repr__(self) -> str:
        return call(repr(self._game), *self._arguments())

    def _identity(self) -> object:
        return self._native if self._is_named() else (self._game, self._laid_out(), self.misere)

    def _name(self) -> str:
        return str(self._game._name())

    def _descendant(self, native: _rust.Position) -> Self:
        return self._with_rules(self._game, native)

    def _native_of(self, other: object) -> _rust.Position | None:
        if not isinstance(other, type(self)) or other._game != self._game:
            return None
        if other._game is self._game or self._is_named():
            return other._native
        # Natively, two rules that were made from one function differ.
        args, options = other._arguments()
        return cast(_rust.Position, self._game(*args, **options)._native)


def runs_in(coins: Counts, more: tuple[SupportsIndex, ...], noun: str) -> Runs:
    """The coins, rows or columns of a move as Rust takes them."""
    if isinstance(coins, range) and coins and abs(coins.step) == 1 and not more:
        return ((amount(coins[0], f"a {noun}"), amount(coins[-1], f"a {noun}")),)
    try:
        numbers = reported(counts(coins, more, lambda _: f"a {noun}", unordered=True)).to_tuple()
    except InvalidPositionError as error:
        raise IllegalMoveError(str(error)) from None
    if not numbers:
        raise IllegalMoveError(f"a move turns at least one {noun}")
    if len(set(numbers)) < len(numbers):
        raise IllegalMoveError(f"the move names a {noun} twice")
    return tuple((number, number) for number in numbers)


def listed(runs: Runs) -> Sequence[int]:
    """The numbers in some runs, largest first: a tuple, or for a very long run a range."""
    ranges = [range(high, low - 1, -1) for high, low in runs]
    if len(ranges) == 1 and ranges[0][_MOST_LISTED:]:
        return ranges[0]
    if (count := sum(high - low + 1 for high, low in runs)) > _rust.MAX_ITEMS:
        raise LimitError(f"a move of {count_of(count, 'coin')} is too long to list")
    return tuple(chain.from_iterable(ranges))


class TurningMove(Move):
    """A move whose fields are all sets of coins."""

    __slots__ = ()

    def _build(self, **fields: object) -> None:
        self._hold(_rust.Move(self._GAME, fields))

    @classmethod
    def _wrap(cls, native: _rust.Move) -> Self:
        move = object.__new__(cls)
        move._hold(native)
        return move

    def _hold(self, native: _rust.Move) -> None:
        self._set(_native=native, **{name: listed(runs) for name, runs in native.fields().items()})
