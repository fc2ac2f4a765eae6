"""The rules of a coin-turning game, which make rows, and rows, which hold their rules."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any, Self, SupportsIndex

from ... import _native as _rust
from ..._base.errors import InvalidPositionError
from ..._base.inputs import Counts, counts, flag, optional_whole, whole, word_sized, wrong_type
from ..._base.pickling import by_name
from ..._base.public import public
from ..._base.text import call, literal
from ..._core.explain.explanation import Explanation
from ..heap_games.table import Values
from .base import Coins, RowRules, TurningMove, Turns, runs_in
from .own_rule import checked_turns
from .tartan import TartanGame
from .values import explain_values

_MOST_SPELT = 60
_LARGEST_FIRST = 10**9


@public
class CoinTurningGame(RowRules):
    """The rules of a coin-turning game, by name or from a function. Calling them gives a row.

    The names are turning turtles, twins, mock turtles, triplets, moebius, mogul, ruler and grunt.
    A function `turns(n)` gives each collection of coins, all left of n, that may be turned along
    with a head at n. Its coins are numbered from `first`, which is 1 unless given.

    >>> CoinTurningGame("mock turtles").values(6)
    [1, 2, 4, 7, 8, 11]
    >>> CoinTurningGame(lambda n: [[n - d] for d in (1, 2) if d < n]).values(6)
    [0, 1, 2, 0, 1, 2]
    """

    def __init__(self, turns: str | Turns, first: int | None = None) -> None:
        first = optional_whole(first, "first")
        if isinstance(turns, str):
            self._set(_native=_rust.RowRules.named(turns), _turns=None)
            if first not in (None, self.first):
                raise InvalidPositionError(f"the coins of {self._name()} count from {self.first}")
        elif callable(turns) and not isinstance(turns, RowRules):
            if first is not None and first > _LARGEST_FIRST:
                raise InvalidPositionError(f"first may be at most {_LARGEST_FIRST:,}")
            native = _rust.RowRules.own(
                partial(checked_turns, turns), 1 if first is None else first
            )
            self._set(_native=native, _turns=turns)
        else:
            raise wrong_type("the rules", "a name, such as 'mock turtles', or a function", turns)

    def __call__(
        self,
        faces: str | None = None,
        *,
        heads: Counts | None = None,
        length: int | None = None,
        misere: bool = False,
    ) -> CoinRow:
        """The row with these `faces`, such as "THTTH", or with `heads` on these coins."""
        return CoinRow(self, faces, heads=heads, length=length, misere=misere)

    def values(self, n: int) -> Values:
        """The Grundy values of a single head on each of the first n coins."""
        count = word_sized(whole(n, "n"), "n")
        return Values(self._native.values(count), range(count))

    def explain(self, n: int) -> Explanation:
        """The table of the first n coins, each value as the mex of its options."""
        return explain_values(self, whole(n, "n"))._pickled_as(self.explain, int(n))

    def __mul__(self, other: CoinTurningGame) -> TartanGame:
        """The tartan game with these rules for its rows, and the other's for its columns."""
        return TartanGame(self, other) if isinstance(other, RowRules) else NotImplemented

    def __reduce__(self) -> tuple[Any, ...]:
        if self._turns is None:
            return type(self), (self._native.name(),)
        return by_name(self, self._turns) or (type(self), (self._turns, self.first))

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __repr__(self) -> str:
        if self._turns is None:
            return call(type(self).__name__, [self._native.name()], {})
        first = "" if self.first == 1 else f", first={self.first}"
        return f"{type(self).__name__}({getattr(self._turns, '__name__', 'rule')}{first})"


@public
class CoinMove(TurningMove):
    """Turn over these `coins`, which it holds rightmost first.

    They are a tuple or, for a run of more than a million, a `range`.

    >>> CoinTurningGame("twins")("TTH").play(CoinMove([0, 2]))
    CoinTurningGame('twins')('HTT')
    """

    __slots__ = __match_args__ = ("coins",)
    _GAME = "coin-turning"
    coins: Sequence[int]

    def __init__(self, coins: Counts, *more: SupportsIndex) -> None:
        self._build(coins=runs_in(coins, more, "coin"))


@public
class CoinRow(Coins[CoinMove]):
    """A position of a `CoinTurningGame`, made by calling it.

    Moves are listed head by head from the left. For one head, those with fewer coins come first,
    and then those whose other coins lie further left; a function keeps its own order.

    >>> row = CoinTurningGame("mock turtles")("THHTTTTH")
    >>> row.grundy, row.best_move()
    (8, CoinMove(coins=(7, 2, 1)))
    """

    __slots__ = ()
    _GAME, _MOVE = "coin-turning", CoinMove
    _game: CoinTurningGame

    def __init__(
        self,
        rules: CoinTurningGame,
        faces: str | None = None,
        *,
        heads: Counts | None = None,
        length: int | None = None,
        misere: bool = False,
    ) -> None:
        if not isinstance(rules, CoinTurningGame):
            raise wrong_type("rules", "a game, such as CoinTurningGame('twins')", rules)
        if (faces is None) == (heads is None) or not isinstance(faces, str | None):
            raise TypeError(
                "give either the faces as text, rules('THT'), or the numbers of the heads, "
                "rules(heads=[2]); a bare list could mean either"
            )
        length, misere = optional_whole(length, "length"), flag(misere, "misere")
        if faces is None:
            numbers = counts(heads, unordered=True)
            native, titles = rules._native.row(numbers, length, misere), numbers.titles()
        else:
            text = faces if length is None else f"{faces} length={literal(length)}"
            native, titles = rules._native.read_row(text, misere)
        self._set(_game=rules, _native=native)
        self._report_titles(titles)

    @property
    def rules(self) -> CoinTurningGame:
        """The rules, which give other rows when called."""
        return self._game

    @property
    def heads(self) -> tuple[int, ...]:
        """The numbers of the heads, from the left."""
        return tuple(self._laid_out()[0])

    @property
    def length(self) -> int:
        """The number of coins."""
        return int(self._laid_out()[1])

    def _coins(self) -> range:
        return range(self._game.first, self._game.first + self.length)

    def _read_layout(self) -> tuple[Any, ...]:
        return _rust.RowRules.layout(self._native)

    def _is_named(self) -> bool:
        return self._game._turns is None

    @classmethod
    def _wrap(cls, native: _rust.Position) -> Self:
        return cls._with_rules(RowRules._named(_rust.RowRules.of(native)), native)

    def _arguments(self) -> tuple[tuple[object, ...], dict[str, object]]:
        if not 0 < self.length <= _MOST_SPELT:
            return (), self._options(heads=list(self.heads), length=self.length)
        faces = "".join("H" if coin in self.heads else "T" for coin in self._coins())
        return (faces,), self._options()

    def _rules(self) -> str:
        return (
            f"A move turns over {self._game._move('coin')}. The rightmost of them must go from "
            f"head to tail. The coins are numbered from {self._game.first}."
        )
