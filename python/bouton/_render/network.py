"""A directed graph in layers: where its boxes stand, and how its arrows run."""

import math
from collections.abc import Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from .scene import Point, Rect, curve, text_width

MOST_BOXES, MOST_ARROWS, WIDEST, HEIGHT = 48, 160, 1500, 40


class Network(NamedTuple):
    boxes: dict[int, Rect]
    routes: dict[tuple[int, int], list[Point]]


def laid_out(
    labels: Sequence[str], successors: Sequence[Sequence[int]], least_width: float = HEIGHT
) -> Network | None:
    """`None` if the graph is too large to be read."""
    edges = {(source, to) for source, targets in enumerate(successors) for to in targets}
    if len(labels) > MOST_BOXES or len(edges) > MOST_ARROWS:
        return None
    width = max(least_width, 14 + max(text_width(label, 13) for label in labels))
    layers = _layers(successors)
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
        return None
    routes = {edge: _route(boxes, *edge, edge[::-1] in edges) for edge in sorted(edges)}
    return Network(boxes, routes)


def _layers(successors: Sequence[Sequence[int]]) -> list[list[int]]:
    """By longest way from a start, so that every move goes down; with cycles, by shortest."""
    parents: dict[int, list[int]] = {index: [] for index in range(len(successors))}
    for source, targets in enumerate(successors):
        for target in targets:
            parents[target].append(source)
    depths: dict[int, int] = {}
    try:
        for index in TopologicalSorter(parents).static_order():
            depths[index] = max((depths[parent] + 1 for parent in parents[index]), default=0)
    except CycleError:
        depths = _distances(successors, sorted(parents, key=lambda index: bool(parents[index])))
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


def _distances(successors: Sequence[Sequence[int]], starts: Sequence[int]) -> dict[int, int]:
    """From the first of the starts that leads to each node."""
    depths: dict[int, int] = {}
    for start in starts:
        reached = [] if start in depths else [start]
        depths.setdefault(start, 0)
        for index in reached:
            for target in successors[index]:
                if target not in depths:
                    depths[target] = depths[index] + 1
                    reached.append(target)
    return depths


def _route(boxes: dict[int, Rect], source: int, target: int, has_return: bool) -> list[Point]:
    """The least bowed line between two boxes that passes behind the fewest others."""
    start, end = boxes[source], boxes[target]
    if source == target:
        # Round a corner, where it cannot be taken for an arrow from the next box.
        turns = (math.radians(degrees) for degrees in range(95, -186, -20))
        return [(start.right + 3 + 12 * math.cos(t), start.y - 2 + 12 * math.sin(t)) for t in turns]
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
