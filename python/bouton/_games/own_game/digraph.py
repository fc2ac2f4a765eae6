"""The rules of a token on a graph."""

from __future__ import annotations

from collections.abc import Hashable
from functools import cached_property
from typing import Any

from ..._base.errors import InvalidPositionError
from ..._base.text import SHOWN, cut, first_few
from ..._render.network import MOST_BOXES, Network, laid_out
from .states import state_text

_BOX_WIDTH = 56
"""Room for a token beside the name, or for a value under it."""


def vertex_name(vertex: object) -> str:
    return cut(vertex if isinstance(vertex, str) else state_text(vertex), 28)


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
