"""The rules of a token on a graph."""

from __future__ import annotations

import sys
from collections.abc import Hashable, Iterable, Mapping, Set
from functools import cached_property
from typing import Any

from ..._base.errors import InvalidPositionError
from ..._base.inputs import wrong_type
from ..._base.progress import gathered
from ..._base.text import SHOWN, cut, first_few
from ..._native import MAX_ITEMS, Split
from ..._render.network import MOST_BOXES, Network, laid_out
from .states import in_order, state_text

_BOX_WIDTH = 56
"""Room for a token beside the name, or for a value under it."""


def vertex_name(vertex: object) -> str:
    return cut(vertex if isinstance(vertex, str) else state_text(vertex), 28)


def read_graph(graph: object) -> dict[Hashable, tuple[Hashable, ...]]:
    """A copy, in which a vertex that is named only as a successor has none of its own."""
    networkx = sys.modules.get("networkx")
    if networkx is not None and isinstance(graph, networkx.Graph):
        if not graph.is_directed():
            raise TypeError(
                "the edges of this graph have no direction; give a DiGraph, or "
                "graph.to_directed() if the token may move both ways"
            )
        graph = {vertex: list(successors) for vertex, successors in graph.adjacency()}
    if not isinstance(graph, Mapping):
        raise wrong_type("graph", "a dict from each vertex to its successors, or a DiGraph", graph)
    copy = {vertex: _successors(vertex, given) for vertex, given in graph.items()}
    copy |= {to: () for successors in copy.values() for to in successors if to not in copy}
    if not copy:
        raise InvalidPositionError("the graph has no vertex")
    if any(isinstance(vertex, Split) for vertex in copy):
        raise TypeError("a Split cannot be a vertex; for moves that split, give Game a function")
    return copy


def _successors(vertex: object, given: object) -> tuple[Hashable, ...]:
    name = f"the successors of {cut(state_text(vertex), 60)}"
    if isinstance(given, str | bytes) or not isinstance(given, Iterable):
        raise wrong_type(name, "a list of vertices", given)
    successors = gathered(given, MAX_ITEMS, "successors")
    if len(successors) > MAX_ITEMS:
        raise InvalidPositionError(f"{name} are more than {MAX_ITEMS:,}")
    return tuple(dict.fromkeys(in_order(successors) if isinstance(given, Set) else successors))


class Digraph:
    """The function of a game that is made from a graph."""

    def __init__(self, successors: dict[Hashable, tuple[Hashable, ...]]) -> None:
        self.successors = successors

    def __call__(self, vertex: Hashable) -> tuple[Hashable, ...]:
        if vertex not in self.successors:
            vertices = [state_text(known) for known in list(self.successors)[: SHOWN + 1]]
            raise InvalidPositionError(
                f"the graph has no vertex {cut(state_text(vertex), 60)}; it has "
                f"{cut(first_few(vertices, SHOWN), 400)}"
            )
        return self.successors[vertex]

    @cached_property
    def places(self) -> dict[Any, int]:
        return {vertex: place for place, vertex in enumerate(self.successors)}

    @cached_property
    def network(self) -> Network | None:
        """`None` if the graph is too large to draw."""
        if len(self.successors) > MOST_BOXES:
            return None
        targets = [[self.places[to] for to in row] for row in self.successors.values()]
        return laid_out(list(map(vertex_name, self.successors)), targets, _BOX_WIDTH)
