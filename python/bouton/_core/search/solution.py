from __future__ import annotations

from collections.abc import Iterator
from itertools import count
from typing import TYPE_CHECKING, Any

from ... import _native
from ..._base.errors import NoGrundyValueError
from ..._base.extras import missing
from ..._base.inputs import flag
from ..._base.public import public
from ..._base.text import count_of, cut
from ..._render.blocks import Block, Paragraph, Picture
from ..._render.document import Displayed
from ..._render.figure import Figure
from ..base_position import checked
from ..move_list import MoveList
from ..outcome import Outcome
from ..position import Position
from .chart import what_to_show
from .graph import Node, draw_graph

if TYPE_CHECKING:
    import networkx
    import pandas


@public
def search(position: Position[Any], progress: bool | None = None) -> Solution:
    """Solve every position that can be reached, from the rules alone and never by a theorem.

    Long work shows a progress bar in a notebook or terminal; `progress` turns it on or off.

    >>> solution = search(Nim([1, 2]))
    >>> solution.size, solution.p_positions()
    (6, (Nim([1, 1]), Nim([0, 0])))
    """
    fresh = checked(position, "the start")._refreshed()
    shows_bar = None if progress is None else flag(progress, "progress")
    return Solution(fresh, _native.Solution(fresh._native, shows_bar))


@public
class Solution(Displayed):
    """What `search` found. `solution[q]` is the solution of a reachable position `q`.

    Iterating gives those positions.

    >>> solution = search(Nim([2, 3]))
    >>> solution.grundy, solution[Nim([2, 2])].outcome
    (1, Outcome.P)
    """

    def __init__(
        self, position: Position[Any], native: _native.Solution, start: Position[Any] | None = None
    ) -> None:
        """Not for direct use. `start` is the refreshed position that the search set out from."""
        self._position, self._native = position, native
        self._start = position if start is None else start

    @property
    def outcome(self) -> Outcome:
        """Who wins with best play."""
        return Outcome(self._native.outcome())

    @property
    def grundy(self) -> int:
        """The Grundy value. Misère play, or a cycle in reach, raises `NoGrundyValueError`."""
        return self._native.grundy()

    @property
    def remoteness(self) -> int | None:
        """The moves left when the winner hurries and the loser delays; `None` in a draw."""
        return self._native.remoteness()

    @property
    def size(self) -> int:
        """The number of reachable positions, this one included."""
        return self._native.size()

    def winning_moves(self) -> MoveList[Any]:
        """Every move to a P-position, in the order of the legal moves."""

        def wins(after: _native.Position) -> bool:
            found = self._native.at(after)
            return found is not None and found.outcome() == "P"

        moves = MoveList(self._position, self._native.winning_moves(), wins)
        return moves._pickled_as(self.winning_moves)

    def p_positions(self) -> tuple[Position[Any], ...]:
        """Every reachable P-position, nearest first."""
        return tuple(map(self._position._descendant, self._native.p_positions()))

    def graph(self, show: str | None = "outcome") -> Figure:
        """The game's graph in layers, labelled P and N, or with `show="grundy"` by value.

        `show=None` leaves the labels for a student to fill in. Past 48 positions or 160 moves, the
        picture only says that it is too large.
        """

        if show is not None and (show := what_to_show(show)) == "grundy":
            self._native.grundy()
        return draw_graph(self._position, self._nodes(), show)._pickled_as(self.graph, show)

    def to_networkx(self) -> networkx.DiGraph[Position[Any]]:
        """The graph, whose nodes are positions with an `outcome`, `grundy` and `remoteness`.

        Each edge has the `move` that makes it; where several moves do, it has the first.
        """
        try:
            import networkx
        except ImportError as error:
            raise missing("to_networkx", "networkx") from error

        nodes = list(self._nodes())
        graph: networkx.DiGraph[Position[Any]] = networkx.DiGraph()
        for node in nodes:
            graph.add_node(
                node.position, outcome=node.outcome, grundy=node.grundy, remoteness=node.remoteness
            )
        for node in nodes:
            for target, move in reversed(node.edges):
                graph.add_edge(node.position, nodes[target].position, move=move)
        return graph

    def to_pandas(self) -> pandas.DataFrame:
        """A row for each reachable position: `position`, `outcome`, `grundy` and `remoteness`.

        A value that the position does not have is `pandas.NA`.
        """
        try:
            import pandas
        except ImportError as error:
            raise missing("to_pandas", "pandas") from error

        nodes = self._nodes(with_moves=False)
        rows = [(node.position, str(node.outcome), node.grundy, node.remoteness) for node in nodes]
        table = pandas.DataFrame(rows, columns=["position", "outcome", "grundy", "remoteness"])
        return table.astype({"grundy": "Int64", "remoteness": "Int64"})

    def __iter__(self) -> Iterator[Position[Any]]:
        """The reachable positions, nearest first."""
        return (node.position for node in self._nodes(with_moves=False))

    def _find(self, position: object) -> Solution | None:
        native = self._start._native_of(position)
        found = None if native is None else self._native.at(native)
        if native is None or found is None:
            return None
        return Solution(self._position._descendant(native), found, self._start)

    def __getitem__(self, position: Position[Any]) -> Solution:
        found = self._find(checked(position, "the key"))
        if found is None:
            raise KeyError(f"{cut(repr(position), 200)} cannot be reached from the start")
        return found

    def __contains__(self, position: object) -> bool:
        return self._find(position) is not None

    def _nodes(self, with_moves: bool = True) -> Iterator[Node]:
        start = self._position
        for index in count():
            if (found := self._native.node(index, with_moves)) is None:
                return
            native, (outcome, grundy, remoteness), edges = found
            moves = [(target, start._wrap_move(move)) for target, move in edges]
            yield Node(start._descendant(native), Outcome(outcome), grundy, remoteness, moves)

    def _headline(self) -> str:
        if self.remoteness is None:
            return "a draw: neither player can force a win."
        who = "an N-position: the player to move wins"
        who = "a P-position: the player to move loses" if self.outcome is Outcome.P else who
        try:
            value = f" Its Grundy value is {self.grundy}."
        except NoGrundyValueError:
            value = ""
        return f"{who}, with {count_of(self.remoteness, 'move')} left in best play.{value}"

    def __reduce__(self) -> tuple[Any, ...]:
        return search, (self._position,)

    def __repr__(self) -> str:
        return f"By search, {cut(repr(self._position), 200)} is {self._headline()}"

    def _blocks(self) -> list[Block]:

        return [
            Picture(self._position.draw),
            Paragraph(repr(self)),
            *self.winning_moves()._blocks(),
        ]
