"""Where the vertices of a graph stand: in levels, by their distance from the ground."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from itertools import accumulate, combinations, pairwise
from statistics import fmean
from typing import NamedTuple, TypeAlias

from ..._render.scene import Point
from .position import Edge

GAP, LEVEL = 56, 58
_LOOP_ROOM, _SWEEPS = 24, 40


class Foot(NamedTuple):
    """The ground is as wide as it needs to be, so each edge meets it at a place of its own."""

    vertex: int
    edge: int


Node: TypeAlias = int | Foot


def nodes_of(edges: Sequence[Edge], ground: Collection[int]) -> list[tuple[Node, Node]]:
    """The edges, with a foot for each end on the ground."""

    def node(index: int, end: int) -> Node:
        vertex = edges[index][end]
        return Foot(vertex, index) if vertex in ground else vertex

    return [(node(index, 0), node(index, 1)) for index in range(len(edges))]


def places(links: Sequence[tuple[Node, Node]]) -> dict[Node, Point]:
    """The ground is at y = 0."""
    neighbours: dict[Node, list[Node]] = defaultdict(list)
    for one, other in links:
        neighbours[one] += [] if one == other else [other]
        neighbours[other] += [] if one == other else [one]
    forest = _Forest(neighbours)
    forest.untangle(links)
    xs = {node: GAP * slot for node, slot in forest.slots().items()}
    levels: dict[int, list[Node]] = defaultdict(list)
    for node in sorted(xs, key=xs.__getitem__):
        levels[forest.levels[node]].append(node)
    loops = Counter(one for one, other in links if one == other)
    # One loop can point up from the top of a branch. Any other needs room at the side.
    is_wide = {node: loops[node] > (len(neighbours[node]) <= 1) for node in xs}
    for _ in range(_SWEEPS):
        for level in levels.values():
            wanted = [
                fmean([xs[node], *(xs[to] for to in neighbours[node] if to not in level)])
                for node in level
            ]
            gaps = [GAP + _LOOP_ROOM * (is_wide[a] + is_wide[b]) for a, b in pairwise(level)]
            xs.update(zip(level, _spread(wanted, gaps), strict=True))
    forest.close_up(xs, is_wide)
    left = min(xs.values(), default=0)
    return {node: (round(x - left), -LEVEL * forest.levels[node]) for node, x in xs.items()}


class _Forest:
    """Shortest paths from the feet. Drawn side by side, no two of its edges cross."""

    def __init__(self, neighbours: dict[Node, list[Node]]) -> None:
        self.feet: list[Node] = [node for node in neighbours if isinstance(node, Foot)]
        self.levels = dict.fromkeys(self.feet, 0)
        self.children: dict[Node, list[Node]] = defaultdict(list)
        self.roots = {foot: foot for foot in self.feet}
        reached = list(self.feet)
        for node in reached:
            for neighbour in neighbours[node]:
                if neighbour not in self.levels:
                    self.levels[neighbour] = self.levels[node] + 1
                    self.roots[neighbour] = self.roots[node]
                    self.children[node].append(neighbour)
                    reached.append(neighbour)

    def slots(self) -> dict[Node, float]:
        """The leaves count up from the left, and every other node is centred on its children."""
        slots: dict[Node, float] = {}
        leaves = 0

        def place(node: Node) -> float:
            nonlocal leaves
            above = [place(child) for child in self.children[node]]
            leaves += not above
            slots[node] = (above[0] + above[-1]) / 2 if above else leaves
            return slots[node]

        for foot in self.feet:
            place(foot)
        return slots

    def untangle(self, links: Sequence[tuple[Node, Node]]) -> None:
        """Swaps branches for as long as that shortens the edges that close cycles."""
        across = [(a, b) for a, b in links if b not in self.children[a] + [a]]
        across = [(a, b) for a, b in across if a not in self.children[b]]

        def length() -> float:
            slots = self.slots()
            return sum(abs(slots[one] - slots[other]) for one, other in across)

        best = length()
        for _ in range(3 if across else 0):
            for branches in self.feet, *self.children.values():
                for i, j in combinations(range(min(len(branches), 12)), 2):
                    branches[i], branches[j] = branches[j], branches[i]
                    if (swapped := length()) < best:
                        best = swapped
                    else:
                        branches[i], branches[j] = branches[j], branches[i]

    def close_up(self, xs: dict[Node, float], is_wide: dict[Node, bool]) -> None:
        """Moves each tree, with all those after it, as far left as there is room."""
        for cut in range(1, len(self.feet)):
            later = set(self.feet[cut:])
            right = {node for node in xs if self.roots[node] in later}
            ends: dict[int, float] = defaultdict(lambda: -math.inf)
            for node in xs.keys() - right:
                for level in range(self.levels[node] - 1, self.levels[node] + 2):
                    ends[level] = max(ends[level], xs[node] + _LOOP_ROOM * is_wide[node])
            room = min(xs[at] - _LOOP_ROOM * is_wide[at] - ends[self.levels[at]] for at in right)
            for node in right:
                xs[node] -= max(0, room - GAP)


def _spread(wanted: Sequence[float], gaps: Sequence[float]) -> list[float]:
    """The places nearest to those wanted that keep their order and the gaps between them."""
    offsets = [0, *accumulate(gaps)]
    # Neighbours that are too close are pooled, and move as one to the mean of their wishes.
    pools: list[list[float]] = []
    for x, offset in zip(wanted, offsets, strict=True):
        pools.append([x - offset])
        while len(pools) > 1 and fmean(pools[-2]) > fmean(pools[-1]):
            last = pools.pop()
            pools[-1] += last
    starts = (fmean(pool) for pool in pools for _ in pool)
    return [start + offset for start, offset in zip(starts, offsets, strict=True)]
