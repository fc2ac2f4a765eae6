from collections import Counter
from collections.abc import Sequence

from ..._base.text import join
from ..._core.boards.board import Clicks, Spot
from ..._native import Split
from ..._render.network import Network
from ..._render.scene import Rect, Scene
from .clickable import OwnBoard
from .digraph import Digraph, vertex_name
from .move import GameMove
from .position import GamePosition
from .states import change, parts_of, state_text


class Tokens(OwnBoard):
    """A graph, with a token on one vertex or, for a `Split`, on several."""

    def __init__(self, position: GamePosition, digraph: Digraph, network: Network) -> None:
        super().__init__(position)
        self.digraph, self.network = digraph, network
        self.tokens = Counter(parts_of(position.state))

    def describe(self) -> str:
        def at(vertex: object) -> str:
            targets = list(map(vertex_name, self.digraph(vertex)))
            arrows = f"arrows to {join(targets)}" if targets else "no arrow out"
            return f"a token is on {vertex_name(vertex)}, which has {arrows}"

        return "; ".join(map(at, self.tokens.elements())) or "there is no token"

    def words(self, move: GameMove) -> str:
        state = self.position.state
        moved = change(state, move.to) if isinstance(state, Split) else None
        return f"move {state_text(moved.part)} to {state_text(moved.to)}" if moved else str(move)

    def instructions(self) -> str:
        if len(self.tokens) > 1:
            return "Click a token, and then where it goes."
        return "Click where the token goes."

    def find_clicks(self, moves: list[GameMove]) -> dict[GameMove, list[Clicks]]:
        found = {}
        for move in moves:
            edges = self._edges(move)
            ways = [
                tuple(map(self._spot, edge if len(self.tokens) > 1 else edge[1:])) for edge in edges
            ]
            found[move] = ways
        return found

    def paint(self, scene: Scene, moves: Sequence[GameMove], reveal: bool) -> None:
        marked = {edge for move in moves for edge in self._edges(move)}
        for edge, route in sorted(self.network.routes.items(), key=lambda item: item[0] in marked):
            scene.arrow(route, "move" if edge in marked else "edge", 10 if edge in marked else 8)
        for vertex, place in self.digraph.places.items():
            box, count = self.network.boxes[place], self.tokens[vertex]
            scene.box("coin" if count else "square", box, 20 if count else 8)
            scene.label("name" if count else "text", *box.centre, vertex_name(vertex), 13)
            if count > 1:
                scene.disc("black", box.x + 4, box.y + 4, 10)
                scene.label("inverse", box.x + 4, box.y + 4, str(count), 12)

    def stays_in_place(self, move: GameMove) -> bool:
        return True

    def room(self) -> Rect:
        return super().room().grown(6)

    def _edges(self, move: GameMove) -> list[tuple[int, int]]:
        """The arrows that make a move. There are several only if it is round a loop."""
        state, places = self.position.state, self.digraph.places
        if not isinstance(state, Split):
            return [(places[state], places[move.to])]
        if moved := change(state, move.to):
            return [(places[moved.part], places[moved.to])]
        loops = (vertex for vertex in self.tokens if vertex in self.digraph(vertex))
        return [(places[vertex], places[vertex]) for vertex in loops]

    def _spot(self, place: int) -> Spot:
        vertex = list(self.digraph.places)[place]
        return Spot(f"vertex {state_text(vertex)}", self.network.boxes[place])
