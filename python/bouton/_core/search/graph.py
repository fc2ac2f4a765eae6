"""The graph of a game, with each position's outcome or value, or with room to write it."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from ..._base.text import count_of, cut
from ..._render.figure import Figure
from ..._render.network import MOST_ARROWS, MOST_BOXES, Network, laid_out
from ..._render.scene import Rect, Scene, text_width
from ..declaration import captions_of
from ..infinite import Infinite
from ..move import Move
from ..outcome import Outcome
from ..position import Position


class Node(NamedTuple):
    """A reachable position, with the index of the node after each of its moves."""

    position: Position[Any]
    outcome: Outcome
    grundy: int | Infinite | None
    remoteness: int | None
    edges: Sequence[tuple[int, Move]]


def label_of(position: Position[Any]) -> str:
    return cut(captions_of(position).label(), 28)


def draw_graph(start: Position[Any], reachable: Iterable[Node], show: str | None) -> Figure:
    if not _is_small(start):
        return too_large()
    nodes = list(reachable)
    successors = [[target for target, _ in node.edges] for node in nodes]
    network = laid_out([label_of(node.position) for node in nodes], successors)
    return too_large() if network is None else labelled(network, nodes, show)


def labelled(network: Network, nodes: Sequence[Node], show: str | None) -> Figure:
    """With `show=None` nothing in the picture or its description depends on who wins."""
    scene, labels = Scene(), [label_of(node.position) for node in nodes]
    is_p = [show is not None and node.outcome == "P" for node in nodes]
    for (_, target), route in sorted(network.routes.items(), key=lambda edge: is_p[edge[0][1]]):
        scene.arrow(route, "win" if is_p[target] else "edge", 8)
    # In a list of positions, only brackets show where one with a comma ends.
    has_commas = any("," in label for label in labels)
    names, lines = [f"[{label}]" if has_commas else label for label in labels], []
    for index, node in enumerate(nodes):
        box, (x, y) = network.boxes[index], network.boxes[index].centre
        scene.box("N" if show is None else node.outcome, box, 8)
        scene.label("inverse" if is_p[index] else "text", x, y - 8, labels[index], 13)
        mark = f"value {node.grundy}" if show == "grundy" else str(node.outcome)
        if show is None:
            scene.path("edge", [(x - 13, y + 15), (x + 13, y + 15)])
        else:
            _write(scene, "inverse" if is_p[index] else "note", box, node, show)
        targets = ", ".join(names[to] for to, _ in node.edges) or "no move"
        lines.append(f"{names[index]}{f' ({mark})' if show else ''} → {targets}")
    if show is not None:
        notes = ["Dark boxes are P-positions.", "Thick arrows are winning moves."]
        if any(node.outcome == "draw" for node in nodes):
            notes.append("Dashed boxes are draws.")
        scene.caption(("note", note) for note in notes)
    return Figure(scene, "\n".join([f"The graph of {count_of(len(nodes), 'position')}", *lines]))


def _write(scene: Scene, role: str, box: Rect, node: Node, show: str) -> None:
    text = str(node.outcome)
    size: float = 12
    if show == "grundy" and isinstance(node.grundy, Infinite):
        text = str(node.grundy)
        size = min(12, 12 * box.width / text_width(text, 12))
    elif show == "grundy":
        text = f"g = {node.grundy}"
    scene.label(role, box.centre[0], box.centre[1] + 9, text, size)


def _is_small(start: Position[Any]) -> bool:
    """Stops early, where listing every reachable position would take long."""
    found, moves = [start._native], 0
    for position in found:
        for move in position.moves():
            moves += 1
            if (after := position.play(move)) not in found:
                found.append(after)
            if moves > MOST_ARROWS or len(found) > MOST_BOXES:
                return False
    return True


def too_large() -> Figure:
    lines = [
        "This graph is too large to draw legibly.",
        f"The limit is {MOST_BOXES} positions and {MOST_ARROWS} moves, in layers that fit a page.",
        "Try a smaller start, chart(), or to_networkx().",
    ]
    scene = Scene()
    scene.caption(zip(("name", "note", "note"), lines, strict=True))
    return Figure(scene, " ".join(lines))
