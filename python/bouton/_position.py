from __future__ import annotations

import sys
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar, cast

from . import _native as _rust
from ._errors import IllegalMoveError, LimitError, NoGrundyValueError
from ._inputs import flag, wrong_type
from ._move import Immutable, Move
from ._move_list import MoveList
from ._outcome import Outcome
from ._play.verdict import Verdict
from ._public import public
from ._text import call, cut, literal
from ._work import limits

if TYPE_CHECKING:
    from ._document import Explanation
    from ._drawing import Figure
    from ._games.sum import Sum
    from ._widget import Widget

M = TypeVar("M", bound=Move, covariant=True)

GAMES = {
    "nim": "Nim",
    "moore-nim": "MooreNim",
    "nimble": "Nimble",
    "moore-nimble": "MooreNimble",
    "turning-turtles": "TurningTurtles",
    "northcott": "Northcott",
    "staircase": "Staircase",
    "silver-dollar": "SilverDollar",
    "wythoff": "Wythoff",
    "subtraction": "HeapPosition",
    "octal": "HeapPosition",
    "grundy": "HeapPosition",
    "sum": "Sum",
}
"""The public class of each built-in game, by its name in JSON. It is loaded when needed."""


@public
class Position(Immutable, Generic[M]):
    """A position of any game: immutable, hashable, and equal to another of the same structure.

    `str()` gives a text picture. Showing a position never gives the answer away.
    """

    __slots__ = ("__weakref__", "_fields", "_native")
    _GAME: ClassVar[str]
    _MOVE: ClassVar[type[Move]]
    _NAME: ClassVar[str]
    _native: _rust.Position
    _fields: dict[str, Any]

    @property
    def outcome(self) -> Outcome:
        """Who wins with best play: by theorem where there is one, and otherwise by search."""
        live = self._live()
        return Outcome(live._native.outcome())

    @property
    def is_p_position(self) -> bool:
        """Whether the player to move loses."""
        return self.outcome is Outcome.P

    @property
    def is_n_position(self) -> bool:
        """Whether the player to move wins."""
        return self.outcome is Outcome.N

    @property
    def is_terminal(self) -> bool:
        """Whether there is no move."""
        live = self._live()
        return live._native.is_terminal()

    @property
    def misere(self) -> bool:
        """Whether the player who makes the last move loses."""
        return self._native.is_misere()

    @property
    def grundy(self) -> int:
        """The size of the nim heap that the position equals in a sum.

        Raises `NoGrundyValueError` in misère play, and for a `Game` with cycles.
        """
        live = self._live()
        return live._native.grundy()

    def moves(self) -> MoveList[M]:
        """Every legal move, once each, in the order that the game's class describes."""
        live = self._live()
        return MoveList(live, live._native.moves())._made_by(self.moves)

    def winning_moves(self) -> MoveList[M]:
        """Every move to a P-position. Those that lower a heap or a value come first."""
        live = self._live()
        return live._winning(live._native.winning_moves())._made_by(self.winning_moves)

    def best_move(self) -> M | None:
        """A winning move that makes progress, else a drawing one, else one that resists.

        It is `None` only when there is no move.
        """
        live = self._live()
        native = live._native.best_move()
        return None if native is None else live._wrap_move(native)

    def play(self, move: Move | str | None = None, **fields: Any) -> Self:
        """The position after a move, which is given as a `Move`, as text, or by its fields.

        >>> Nim([3, 4]).play("take 1 from heap B") == Nim([3, 4]).play(heap="B", take=1)
        True
        """
        live = self._live()
        return live._like(live._native.play(live._read_move(move, fields)))

    def judge(self, move: Move | str | None = None, **fields: Any) -> Verdict:
        """Whether a move, in any form that `play` takes, wins, draws, loses or is illegal."""
        live = self._live()
        try:
            native = live._read_move(move, fields)
        except IllegalMoveError as error:
            return Verdict("illegal", reason=str(error))
        kind, reply, reason = live._native.judge(native)
        if kind == "illegal":
            return Verdict(kind, reason=reason)
        after = live._like(live._native.play(native))
        answer = None if reply is None else live._wrap_move(reply)
        return Verdict(kind, live._wrap_move(native), after, answer)

    def explain(self) -> Explanation:
        """The worked solution: who wins, every winning move, and why."""
        from ._explain import explain

        return explain(self._live())._made_by(self.explain)

    def draw(self, move: Move | str | None = None, reveal: bool = False) -> Figure:
        """A picture, with a legal `move` marked, or with the heaps and winning moves revealed."""
        from ._drawing.boards import board_of

        marked = None
        if move is not None:
            live = self._live()
            native = live._read_move(move, {})
            live._native.play(native)
            marked = live._wrap_move(native)
        figure = board_of(self).figure(marked, flag(reveal, "reveal"))
        return figure._made_by(self.draw, marked, bool(reveal))

    def widget(
        self, opponent: str = "perfect", you_start: bool = True, seed: int | None = None
    ) -> Widget:
        """A board to play on in a notebook. It holds a `Match` with these options as `.match`."""
        from ._play.match import Match
        from ._widget import Widget

        return Widget(Match(self, opponent, you_start, seed))

    def to_json(self) -> str:
        """The position as JSON, which `from_json` reads."""
        return self._native.to_json()

    def __add__(self, other: Position[Any]) -> Sum:
        """The two games side by side."""
        from ._games.sum import Sum

        return Sum([self, other]) if isinstance(other, Position) else NotImplemented

    def __radd__(self, other: int) -> Self:
        """Lets the built-in `sum` start from 0."""
        return self if type(other) is int and other == 0 else NotImplemented

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __reduce__(self) -> tuple[Any, ...]:
        args, options = self._arguments()
        return partial(type(self), **options), args

    def __str__(self) -> str:
        return self._native.picture()

    def __repr__(self) -> str:
        return call(type(self).__name__, *self._arguments())

    def _repr_mimebundle_(self, include: object = None, exclude: object = None) -> dict[str, str]:
        return self.draw()._repr_mimebundle_() | {"text/plain": cut(str(self), 10_000)}

    def _sketch(self, move: Move) -> Figure:
        """A picture of a legal move whose words stand beside it."""
        from ._drawing.boards import board_of

        return board_of(self).figure(move, reveal=False, name_move=False)

    def _cheap_grundy(self) -> int | None:
        """The Grundy value, for a display that can do without it."""
        try:
            with limits(positions=200_000, moves=10_000_000):
                return self.grundy
        except (NoGrundyValueError, LimitError):
            return None

    # What each game supplies.

    def _arguments(self) -> tuple[tuple[object, ...], dict[str, object]]:
        """The constructor's arguments, for `repr` and for pickles."""
        raise NotImplementedError

    def _rules(self) -> str:
        """How to move, in a sentence or two."""
        raise NotImplementedError

    def _name(self) -> str:
        return self._NAME

    def _move_form(self) -> str:
        """How the text of a move goes, with blanks that give no move away."""
        return self._MOVE._FORM

    def _relettering(self) -> str:
        """Words that fix the letters of the heaps, in a game where a move can change them."""
        return ""

    def _label(self) -> str:
        """A few characters that tell the position from the others of its graph."""
        args, options = self._arguments()
        return " ".join(literal(arg).strip("[]'") for arg in args or options.values()) or "empty"

    # The bridge to the native position. Games and sums, which hold Python objects, override it.

    def _build(self, **fields: object) -> None:
        self._set(_native=_rust.Position(self._GAME, fields))

    @classmethod
    def _wrap(cls, native: _rust.Position) -> Self:
        position = object.__new__(cls)
        position._set(_native=native)
        return position

    def _field(self, name: str) -> Any:
        if not hasattr(self, "_fields"):
            self._set(_fields=self._native.fields())
        return self._fields[name]

    def _identity(self) -> object:
        return self._native

    def _live(self) -> Self:
        """An equal position whose `_native` may be used for as long as it is held."""
        return self

    def _like(self, native: _rust.Position) -> Self:
        """A position that play has reached from this one."""
        return self._wrap(native)

    def _held_states(self) -> list[_rust.States]:
        """What keeps a live position usable."""
        return []

    def _native_of(self, other: object) -> _rust.Position | None:
        """Another position in the terms of this live one, or `None` if it is of another game."""
        return other._native if isinstance(other, type(self)) else None

    def _wrap_move(self, native: _rust.Move) -> M:
        return cast(M, self._MOVE._wrap(native))

    def _unwrap_move(self, move: Any) -> _rust.Move:
        return cast(Move, move)._native

    def _move_from_fields(self, move: Move | str | None, fields: dict[str, Any]) -> _rust.Move:
        if move is not None:
            raise TypeError("give a move or its fields, not both")
        return self._unwrap_move(self._MOVE(**fields))

    def _read_move(self, move: Move | str | None, fields: dict[str, Any]) -> _rust.Move:
        if fields:
            return self._move_from_fields(move, fields)
        if isinstance(move, str):
            return self._native.parse_move(move)
        if isinstance(move, self._MOVE):
            return self._unwrap_move(move)
        if isinstance(move, Move):
            raise IllegalMoveError(f"'{cut(str(move), 200)}' is a move of another game")
        forms = f"a {self._MOVE.__name__}, its text, or {'=, '.join(self._MOVE.__match_args__)}="
        raise wrong_type("a move", forms, move)

    def _winning(self, native: _rust.MoveList) -> MoveList[M]:
        return MoveList(self, native, lambda after: after.outcome() == "P")

    def _options(self, **options: object) -> dict[str, object]:
        """Keyword arguments without those at their defaults, and with `misere`."""
        options["misere"] = self.misere or None
        return {name: value for name, value in options.items() if value is not None}


def wrap(native: _rust.Position) -> Position[Any]:
    """The position of a built-in game."""
    game: type[Position[Any]] = getattr(sys.modules["bouton"], GAMES[native.game()])
    return game._wrap(native)


def checked(position: object, name: str) -> Position[Any]:
    if not isinstance(position, Position):
        raise wrong_type(name, "a position, such as Nim([3, 4, 5])", position)
    return position


@public
def from_json(text: str | bytes) -> Position[Any]:
    """Read what `to_json` wrote.

    >>> from_json('{"format": 1, "game": "nim", "heaps": [3, 4]}')
    Nim([3, 4])
    """
    if not isinstance(text, str | bytes | bytearray):
        raise wrong_type("JSON", "text or bytes", text)
    return wrap(
        _rust.Position.from_json(text if isinstance(text, str) else _rust.decode(bytes(text)))
    )
