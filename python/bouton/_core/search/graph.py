"""The graph of a game, in layers."""

import math
from collections.abc import Iterable, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from statistics import fmean
from typing import Any, NamedTuple

from ..._base.text import count_of, cut
from ..._render.figure import Figure
from ..._render.scene import Point, Rect, Scene, curve, text_width
from ..move import Move
from ..outcome import Outcome
from ..position import Position

MOST_POSITIONS, MOST_MOVES, WIDEST, HEIGHT = 48, 160, 1500, 40


class Node(NamedTuple):
    """A reachable position, with the index of the node after each of its moves."""

    position: Position[Any]
    outcome: Outcome
    grundy: int | None
    remoteness: int | None
    edges: list[tuple[int, Move]]


def draw_graph(start: Position[Any], reachable: Iterable[Node], show: str) -> Figure:
    if not _is_small(start):
        return _too_large()
    nodes = list(reachable)
    labels = [cut(node.position._label(), 28) for node in nodes]
    width = max(HEIGHT, 14 + max(text_width(label, 13) for label in labels))
    layers = _layers(nodes)
    is_chain = (
        max(map(len, layers)) <= 2 and len(layers) > 5 and len(layers) * (width + 22) < WIDEST
    )
    boxes = {}
    for depth, layer in enumerate(layers):
        for place, index in enumerate(layer):
            across = place - (len(layer) - 1) / 2
            centre = (
                (depth * (width + 22), across * 90)
                if is_chain
                else (across * (width + 34), depth * 88)
            )
            boxes[index] = Rect.around(centre[0], centre[1], width, HEIGHT)
    if Rect.covering(boxes.values()).width > WIDEST:
        return _too_large()

    scene = Scene()
    edges = {(source, target) for source, node in enumerate(nodes) for target, _ in node.edges}
    for source, target in sorted(edges, key=lambda edge: (nodes[edge[1]].outcome == "P", edge)):
        route = _route(boxes, source, target, (target, source) in edges)
        scene.arrow(route, "win" if nodes[target].outcome == "P" else "edge", 8)
    lines = []
    for index, node in enumerate(nodes):
        mark = f"value {node.grundy}" if show == "grundy" else str(node.outcome)
        (x, y), is_p = boxes[index].centre, node.outcome == "P"
        scene.box(node.outcome, boxes[index], 8)
        scene.label("inverse" if is_p else "text", x, y - 8, labels[index], 13)
        scene.label("inverse" if is_p else "note", x, y + 9, mark.replace("value ", "g = "), 12)
        lines.append(
            f"{labels[index]} ({mark}) → "
            f"{', '.join(labels[to] for to, _ in node.edges) or 'no move'}"
        )
    scene.caption(
        [("note", "Dark boxes are P-positions."), ("note", "Thick arrows are winning moves.")]
    )
    return Figure(scene, "\n".join([f"The graph of {count_of(len(nodes), 'position')}", *lines]))


def _is_small(start: Position[Any]) -> bool:
    """Stops early, where listing every reachable position would take long."""
    found, moves = [start._native], 0
    for position in found:
        for move in position.moves():
            moves += 1
            if (after := position.play(move)) not in found:
                found.append(after)
            if moves > MOST_MOVES or len(found) > MOST_POSITIONS:
                return False
    return True


def _too_large() -> Figure:
    lines = [
        "This graph is too large to draw legibly.",
        f"The limit is {MOST_POSITIONS} positions and {MOST_MOVES} moves, in layers that fit a "
        "page.",
        "Try a smaller start, chart(), or to_networkx().",
    ]
    scene = Scene()
    scene.caption(zip(("name", "note", "note"), lines, strict=True))
    return Figure(scene, " ".join(lines))


def _layers(nodes: Sequence[Node]) -> list[list[int]]:
    """By longest way from the start, so that every move goes down; with cycles, by shortest."""
    parents: dict[int, list[int]] = {index: [] for index in range(len(nodes))}
    for source, node in enumerate(nodes):
        for target, _ in node.edges:
            parents[target].append(source)
    depths: dict[int, int] = {}
    try:
        for index in TopologicalSorter(parents).static_order():
            depths[index] = max((depths[parent] + 1 for parent in parents[index]), default=0)
    except CycleError:
        for index in parents:  # The nodes come nearest first.
            depths[index] = min((depths[p] + 1 for p in parents[index] if p in depths), default=0)
    layers: list[list[int]] = []
    across: dict[int, float] = {}
    for depth in range(max(depths.values()) + 1):
        layer = [index for index in parents if depths[index] == depth]
        layer.sort(
            key=lambda index: fmean([across[p] for p in parents[index] if p in across] or [0])
        )
        across |= {index: place - (len(layer) - 1) / 2 for place, index in enumerate(layer)}
        layers.append(layer)
    return layers


def _route(boxes: dict[int, Rect], source: int, target: int, has_return: bool) -> list[Point]:
    """The least bowed line between two boxes that passes behind the fewest others."""
    start, end = boxes[source], boxes[target]
    if source == target:
        x, y = start.right + 1, start.centre[1]
        return curve((x, y + 12), (x, y - 12), 24)
    others = [box.grown(5) for index, box in boxes.items() if index not in (source, target)]
    bows = [
        side * bow
        for bow in (0, 16, 34, 52, 72, 96, 130, 170)
        for side in (1, -1)
        if bow or not has_return
    ]
    routes = (_fine(curve(start.centre, end.centre, bow)) for bow in bows)
    best = min(routes, key=lambda route: sum(box.holds(p) for p in route[::4] for box in others))
    outside = [point for point in best if not start.holds(point) and not end.grown(1).holds(point)]
    return [*outside[:-1:5], outside[-1]]


def _fine(points: list[Point]) -> list[Point]:
    """The same line with a point every two pixels."""
    fine = []
    for (x, y), (next_x, next_y) in pairwise(points):
        steps = math.ceil(math.dist((x, y), (next_x, next_y)) / 2) or 1
        fine += [
            (x + (next_x - x) * at / steps, y + (next_y - y) * at / steps) for at in range(steps)
        ]
    return fine
