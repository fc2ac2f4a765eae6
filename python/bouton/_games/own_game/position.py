"""Games whose rules are a Python function."""

from __future__ import annotations

import weakref
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, NoReturn, Self

from ... import _native
from ..._base.errors import InvalidPositionError
from ..._base.inputs import flag, wrong_type
from ..._base.pickling import by_name
from ..._base.public import public
from ..._base.text import SHOWN, cut
from ..._core.declaration import captions_of
from ..._core.position import Position
from ..._core.search.chart import what_to_show
from ..._core.search.graph import Node, labelled, too_large
from ..._render.figure import Figure
from .digraph import Digraph
from .graph_input import read_graph
from .move import GameMove
from .rows import read_rows
from .settings import Decorator, Settings, own_docstring
from .states import identity_objects, own_words, parts_of, refuse_identity, state_text, unwrapped

if TYPE_CHECKING:
    import networkx


@public
class Game(Decorator):
    """Rules from one function, which maps a hashable state to the states that a move can reach.

    Calling the rules gives a position. Results are remembered across positions until `forget()`.
    An option may be a `Split` of independent states.

    `name` and `description` are for titles and for the rules on a sheet. `picture(state)` gives
    rows of characters, or a built-in position to be drawn in its place. `move_text(state, to)`
    gives the words for a move. `finite=True` promises that play always ends, so that queries may
    skip what cannot matter.

    >>> @Game
    ... def take_away(n):
    ...     return [n - t for t in (1, 2, 3) if t <= n]
    >>> take_away(21).best_move(), take_away(21, misere=True).outcome
    (GameMove(to=20), Outcome.P)
    """

    def __init__(
        self,
        options: Callable[[Any], Iterable[Hashable]],
        *,
        name: str | None = None,
        description: str | None = None,
        picture: Callable[[Any], object] | None = None,
        move_text: Callable[[Any, Any], str] | None = None,
        finite: bool = False,
    ) -> None:
        if not callable(options):
            raise wrong_type("options", "a function from a state to the next states", options)
        self._options = options
        self._settings = Settings(name, description, picture, move_text, finite).checked()
        self._digraph = options if isinstance(options, Digraph) else None
        self.__name__: str = getattr(options, "__name__", "game").replace("<lambda>", "game")
        self.forget()

    @classmethod
    def from_graph(
        cls,
        graph: Mapping[Any, Iterable[Hashable]] | Sequence[Iterable[int]] | networkx.DiGraph[Any],
        *,
        name: str | None = None,
        description: str | None = None,
    ) -> Game:
        """The game of a token that moves along the edges of a graph, which may have cycles.

        `graph` maps each vertex to its successors, or is a networkx `DiGraph`. A list gives the
        successors of the vertices 0, 1, 2 and so on. It is copied.

        >>> Game.from_graph({"a": ["b", "c"], "b": ["a"]})("a").best_move()
        GameMove(to='c')
        """
        return cls(Digraph(read_graph(graph)), name=name, description=description)

    def __call__(self, state: Hashable, *, misere: bool = False) -> GamePosition:
        """The position at a state."""
        return GamePosition(self, state, misere=misere)

    def graph(self, show: str | None = "outcome", *, misere: bool = False) -> Figure:
        """The whole graph of a game `from_graph`, with each "outcome" or "grundy" value.

        With cycles the values are Smith's. `show=None` leaves the labels for a student to fill in.
        """
        if self._digraph is None:
            raise InvalidPositionError(
                "only a game from Game.from_graph knows all its states; for the graph from one "
                f"start, write search({self.__name__}(state)).graph()"
            )
        show = None if show is None else what_to_show(show)
        if self._digraph.network is None:
            return too_large()
        nodes = []
        for vertex, successors in self._digraph.successors.items():
            token = self(vertex, misere=misere)
            value = token.loopy_grundy if show == "grundy" else None
            edges = [(self._digraph.places[to], GameMove(to)) for to in successors]
            nodes.append(Node(token, token.outcome, value, None, edges))
        figure = labelled(self._digraph.network, nodes, show)
        return figure._pickled_as(partial(self.graph, misere=misere), show)

    def forget(self) -> None:
        """Drop all that is remembered, to free its memory or after changing the rules."""
        move_text = self._settings.move_text
        self._states = _native.States(
            self._options,
            weakref.WeakMethod(self.forget),
            self._settings.finite,
            move_text and partial(own_words, move_text),
        )

    def __reduce__(self) -> tuple[Any, ...]:
        if named := by_name(self, self._options):
            return named
        if self._digraph is not None:
            return partial(Game.from_graph, **self._settings.given()), (self._digraph.successors,)
        return partial(Game, **self._settings.given()), (self._options,)

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __repr__(self) -> str:
        return f"Game({self.__name__})"


@public
class GamePosition(Position[GameMove]):
    """A position of a `Game`, made by calling it. Moves come in the order of its function.

    >>> position = Game(range)(5)
    >>> position.state, position.grundy
    (5, 5)
    """

    __slots__ = ("_game", "_misere", "_state", "_states")
    _MOVE = GameMove
    _game: Game
    _state: Any
    _misere: bool
    _states: _native.States

    def __init__(self, rules: Game, state: Hashable, *, misere: bool = False) -> None:
        if not isinstance(rules, Game):
            raise wrong_type("rules", "a Game", rules)
        self._set(_game=rules, _state=unwrapped(state), _misere=flag(misere, "misere"))
        self._set(_native=_native.Position.placeholder(rules._states, state, self._misere))
        if rules._digraph is not None:
            for vertex in parts_of(state):
                rules._digraph(vertex)
        elif type(state) is not int and identity_objects(state):
            self._refuse_identity()

    @property
    def state(self) -> Any:
        """The state that the function is given, or a `Split` of several."""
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
        if self._game._settings.picture is None:
            return _native.abbreviate(cut(repr(self), 2000))
        pictures = [
            str(picture) if isinstance(picture, Position) else "\n".join(map("".join, picture))
            for picture in map(self._picture, parts_of(self.state)[:SHOWN])
        ]
        if len(pictures) > 1:
            pictures = [
                f"part {_native.letter(place)}\n{picture}".replace("\n", "\n  ")
                for place, picture in enumerate(pictures)
            ]
        return "\n".join(["\n".join(pictures) or "(empty)", *captions_of(self).notes()])

    def __repr__(self) -> str:
        convention = ", misere=True" if self._misere else ""
        return f"{self._game.__name__}({state_text(self.state)}{convention})"

    def _name(self) -> str:
        default = self._game.__name__ if self._game._digraph is None else "A token on a graph"
        return self._game._settings.name or default

    def _rules(self) -> str:
        if self._game._digraph is not None:
            return self._described() or "A move slides a token along one arrow."
        return self._described() or f"The moves are those that {self._name()} gives."

    def _described(self) -> str:
        game = self._game
        return " ".join((game._settings.description or own_docstring(game._options)).split())

    def _has_rules_in_words(self) -> bool:
        return self._game._digraph is not None or bool(self._described())

    def _picture(self, part: object) -> Position[Any] | list[list[str]]:
        assert self._game._settings.picture is not None
        picture = self._game._settings.picture(part)
        if isinstance(picture, Position) and not picture._has_python_rules():
            return picture
        return read_rows(picture)

    def _refuse_identity(self) -> None:
        for part in parts_of(self.state):
            refuse_identity(self._game._options, part)

    def _identity(self) -> object:
        return self._game, self.state, self._misere

    def _refreshed(self) -> Self:
        # In a notebook the function may read a global that has changed since the last query.
        states = self._game._states
        try:
            if not states.refresh(self.state):
                self._refuse_identity()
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

    def _in_normal_play(self) -> Self:
        return type(self)(self._game, self.state)

    def _held_states(self) -> list[_native.States]:
        return [self._states]

    def _native_of(self, other: object) -> _native.Position | None:
        if not isinstance(other, GamePosition) or other._game is not self._game:
            return None
        return _native.Position.at_state(self._states, other.state, other.misere)

    def _wrap_move(self, native: _native.Move) -> GameMove:
        return GameMove(native.state(), text=native.own_words())

    def _unwrap_move(self, move: GameMove) -> _native.Move:
        return self._native.move_to(move.to)
