from __future__ import annotations

from collections.abc import Iterable
from itertools import islice
from typing import Any, Self

from .. import _native
from .._errors import IllegalMoveError, InvalidPositionError
from .._inputs import flag, index, ordered, wrong_type
from .._move import Move
from .._position import Position, checked, wrap
from .._public import public
from .._text import SHOWN, join
from .custom import GamePosition

_MOST_PARTS = 1_000_000


@public
class SumMove(Move):
    """Make `move` in `part`, which is an index from 0 or a letter."""

    __slots__ = __match_args__ = ("part", "move")
    _FORM = "in part …, and then the move in that part"
    part: int
    move: Move

    def __init__(self, part: int | str, move: Move) -> None:
        if not isinstance(move, Move):
            raise wrong_type("move", "a move of that part", move)
        self._set(part=index(part, "part"), move=move)

    def __str__(self) -> str:
        return f"in part {_native.letter(self.part)}, {self.move}"


@public
class Sum(Position[SumMove]):
    """Games side by side, also written `p + q`: a move is a move in any one part.

    The parts must be in normal play; `misere=True` puts the whole sum under the misère rule.
    Moves are listed part by part.

    >>> print((Nim([1000]) + MooreNim([1, 2, 3], k=2)).best_move())
    in part A, take 994 from heap A
    """

    __slots__ = ("_has_game", "_parts")
    _GAME, _MOVE, _NAME = "sum", SumMove, "A sum of games"
    _parts: tuple[Position[Any], ...]
    _has_game: bool

    def __init__(self, parts: Iterable[Position[Any]], *, misere: bool = False) -> None:
        if not isinstance(parts, Iterable):
            raise wrong_type("parts", "a list of positions", parts)
        given = [checked(part, "each part") for part in islice(ordered(parts), _MOST_PARTS + 1)]
        flat: list[Position[Any]] = []
        for part in given:
            flat += part.parts if isinstance(part, Sum) else [part]
            if len(flat) > _MOST_PARTS:
                raise InvalidPositionError(f"a sum may have at most {_MOST_PARTS:,} parts")
        native = _native.Position.sum(
            [part._native for part in given], flag(misere, "misere"), None
        )
        has_game = any(
            isinstance(p, GamePosition) or (isinstance(p, Sum) and p._has_game) for p in given
        )
        self._set(_native=native, _parts=tuple(flat), _has_game=has_game)

    @property
    def parts(self) -> tuple[Position[Any], ...]:
        """The parts, in order. None of them is a sum."""
        return self._parts

    def to_json(self) -> str:
        """The sum as JSON, which `from_json` reads. A `Game` among the parts is refused."""
        for part in self.parts:
            if isinstance(part, GamePosition):
                part.to_json()
        return super().to_json()

    def __str__(self) -> str:
        lines = [
            f"part {_native.letter(place)}\n{part}".replace("\n", "\n  ")
            for place, part in enumerate(self.parts[:SHOWN])
        ]
        lines += [f"… and {len(self.parts) - SHOWN} more"] * (len(self.parts) > SHOWN)
        return "\n".join((lines or ["(empty)"]) + ["misère play"] * self.misere)

    def _arguments(self) -> tuple[tuple[object, ...], dict[str, object]]:
        return (list(self.parts),), self._options()

    def _label(self) -> str:
        return " + ".join(f"({part._label()})" for part in self.parts)

    def _rules(self) -> str:
        names: dict[str, list[str]] = {}
        for place, part in enumerate(self.parts[:SHOWN]):
            names.setdefault(part._rules(), []).append(_native.letter(place))
        each = (f"In {join(letters)}: {rules}" for rules, letters in names.items())
        return " ".join(["A move is made in any one part.", *each])

    def _identity(self) -> object:
        return self.parts, self.misere

    @classmethod
    def _assemble(
        cls, native: _native.Position, parts: Iterable[Position[Any]], has_game: bool
    ) -> Self:
        total = object.__new__(cls)
        total._set(_native=native, _parts=tuple(parts), _has_game=has_game)
        return total

    @classmethod
    def _wrap(cls, native: _native.Position) -> Self:
        return cls._assemble(native, map(wrap, native.parts()), False)

    def _live(self) -> Self:
        if not self._has_game:
            return self
        parts = [part._live() for part in self.parts]
        if any(isinstance(part, GamePosition) and part._is_stale() for part in parts):
            parts = [part._live() for part in self.parts]
        native = _native.Position.sum([part._native for part in parts], self.misere, self._native)
        return self._assemble(native, parts, True)

    def _like(self, native: _native.Position) -> Self:
        parts = (old._like(new) for old, new in zip(self.parts, native.parts(), strict=True))
        return self._assemble(native, parts, self._has_game)

    def _held_states(self) -> list[_native.States]:
        return [states for part in self.parts for states in part._held_states()]

    def _native_of(self, other: object) -> _native.Position | None:
        if not isinstance(other, Sum) or len(other.parts) != len(self.parts):
            return None
        found = [
            ours._native_of(theirs) for ours, theirs in zip(self.parts, other.parts, strict=True)
        ]
        parts = [part for part in found if part is not None]
        return _native.Position.sum(parts, other.misere, None) if len(parts) == len(found) else None

    def _part(self, place: int) -> Position[Any]:
        if place >= len(self.parts):
            raise IllegalMoveError(
                f"there is no part {_native.letter(place)}: the sum has {len(self.parts)}"
            )
        return self.parts[place]

    def _wrap_move(self, native: _native.Move) -> SumMove:
        place, move = native.part()
        return SumMove(place, self.parts[place]._wrap_move(move))

    def _unwrap_move(self, move: SumMove) -> _native.Move:
        return self._move_from_fields(move.move, {"part": move.part})

    def _move_from_fields(self, move: Move | str | None, fields: dict[str, Any]) -> _native.Move:
        if "part" not in fields:
            raise TypeError("a move in a sum needs part=, and then move= or that move's fields")
        place = index(fields.pop("part"), "part")
        return self._part(place)._read_move(move, fields).in_part(place)
