"""Games whose rules are a Python function."""

from __future__ import annotations

import sys
import weakref
from collections.abc import Callable, Hashable, Iterable
from functools import partial
from typing import Any, NoReturn, Self

from ... import _native
from ..._base.errors import InvalidPositionError
from ..._base.inputs import flag, wrong_type
from ..._base.public import public
from ..._base.text import call, cut, literal
from ..._core.move import Move
from ..._core.position import Position


@public
class Game:
    """Rules from one function, which maps a hashable state to the states that a move can reach.

    Calling the rules gives a position. Results are remembered across positions until `forget()`.

    >>> @Game
    ... def take_away(n):
    ...     return [n - t for t in (1, 2, 3) if t <= n]
    >>> take_away(21).best_move(), take_away(21, misere=True).outcome
    (GameMove(to=20), Outcome.P)
    """

    def __init__(self, options: Callable[[Any], Iterable[Hashable]]) -> None:
        if not callable(options):
            raise wrong_type("options", "a function from a state to the next states", options)
        self._options = options
        self.__name__: str = getattr(options, "__name__", "game").replace("<lambda>", "game")
        self.forget()

    def __call__(self, state: Hashable, *, misere: bool = False) -> GamePosition:
        """The position at a state."""
        return GamePosition(self, state, misere=misere)

    def forget(self) -> None:
        """Drop all that is remembered, to free its memory or after changing the rules."""
        self._states = _native.States(self._options, weakref.WeakMethod(self.forget))

    def __reduce__(self) -> tuple[Any, ...]:
        # The function's name belongs to these rules if it was decorated, so pickle them by name.
        module = getattr(self._options, "__module__", None) or ""
        for name, value in getattr(sys.modules.get(module), "__dict__", {}).copy().items():
            if value is self:
                import pkgutil

                return pkgutil.resolve_name, (f"{module}:{name}",)
        return Game, (self._options,)

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __repr__(self) -> str:
        return f"Game({self.__name__})"


@public
class GameMove(Move):
    """Move to the state `to`."""

    __slots__ = __match_args__ = ("to",)
    _FORMS = ("move to …",)
    to: Any

    def __init__(self, to: Hashable) -> None:
        self._set(to=to)

    def __str__(self) -> str:
        return f"move to {literal(self.to)}"


@public
class GamePosition(Position[GameMove]):
    """A position of a `Game`, made by calling it. Moves come in the order of its function."""

    __slots__ = ("_game", "_misere", "_state", "_states")
    _MOVE = GameMove
    _game: Game
    _state: Any
    _misere: bool
    _states: _native.States

    def __init__(self, rules: Game, state: Hashable, *, misere: bool = False) -> None:
        if not isinstance(rules, Game):
            raise wrong_type("rules", "a Game", rules)
        self._set(_game=rules, _state=state, _misere=flag(misere, "misere"))
        self._set(_native=_native.Position.placeholder(rules._states, state, self._misere))

    @property
    def state(self) -> Any:
        """The state that the function is given."""
        return self._state

    @property
    def rules(self) -> Game:
        """The rules, which give other positions when called."""
        return self._game

    def to_json(self) -> NoReturn:
        """Raises `InvalidPositionError`: the rules are code, which JSON cannot hold."""
        raise InvalidPositionError(
            f"the rules of {self._name()} are a Python function, which JSON cannot hold; save the "
            "state instead, or pickle the position"
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(self._game, misere=self._misere), (self.state,)

    def __str__(self) -> str:
        return _native.abbreviate(cut(repr(self), 2000))

    def __repr__(self) -> str:
        return call(self._name(), [self.state], self._options())

    def _name(self) -> str:
        return self._game.__name__

    def _label(self) -> str:
        return literal(self.state)

    def _rules(self) -> str:
        described = " ".join((self._game._options.__doc__ or "").split())
        is_own = described and hasattr(self._game._options, "__code__")
        return described if is_own else f"The moves are those that {self._name()} gives."

    def _identity(self) -> object:
        return self._game, self.state, self._misere

    def _refreshed(self) -> Self:
        # In a notebook the function may read a global that has changed since the last query.
        states = self._game._states
        try:
            if not states.refresh(self.state):
                self._game.forget()
                states = self._game._states
                states.refresh(self.state)
        except Exception:
            self._game.forget()  # The state that made the function fail must not be remembered.
            raise
        fresh = self._with_state(self.state)
        fresh._set(
            _states=states, _native=_native.Position.at_state(states, self.state, self._misere)
        )
        return fresh

    def _has_python_rules(self) -> bool:
        return True

    def _is_stale(self) -> bool:
        return self._states is not self._game._states

    def _with_state(self, state: object) -> Self:
        position = object.__new__(type(self))
        position._set(_game=self._game, _state=state, _misere=self._misere)
        return position

    def _descendant(self, native: _native.Position) -> Self:
        position = self._with_state(native.state())
        position._set(_native=native)
        return position

    def _held_states(self) -> list[_native.States]:
        return [self._states]

    def _native_of(self, other: object) -> _native.Position | None:
        if not isinstance(other, GamePosition) or other._game is not self._game:
            return None
        return _native.Position.at_state(self._states, other.state, other.misere)

    def _wrap_move(self, native: _native.Move) -> GameMove:
        return GameMove(native.state())

    def _unwrap_move(self, move: GameMove) -> _native.Move:
        return self._native.move_to(move.to)
