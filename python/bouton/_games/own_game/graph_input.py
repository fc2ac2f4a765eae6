"""Reading a graph as people have it: a dict, a list of lists, or a networkx graph."""

import sys
from collections.abc import Hashable, Iterable, Mapping, Sequence, Set
from numbers import Integral
from typing import Any, TypeAlias

from ..._base.errors import InvalidPositionError
from ..._base.inputs import wrong_type
from ..._base.progress import gathered
from ..._base.text import cut
from ..._base.warnings import NimWarning, warn
from ..._native import MAX_ITEMS, Split
from .states import in_order, state_text

Successors: TypeAlias = dict[Hashable, tuple[Hashable, ...]]

_NO_VERTEX = ("", "none", "nan", "<na>")
"""What an empty cell becomes, where it stood for no successor."""


def read_graph(graph: object) -> Successors:
    """A copy, in which a vertex that is named only as a successor has none of its own."""
    rows = {vertex: _successors(vertex, given) for vertex, given in _as_mapping(graph).items()}
    copy = {vertex: tuple(dict.fromkeys(successors)) for vertex, successors in rows.items()}
    if len(rows) > 2 and _is_a_matrix(list(rows.values())):
        warn(NimWarning("read these rows of 0s and 1s as lists of successors, and not as a matrix"))
    ends: Successors = {
        to: () for successors in copy.values() for to in successors if to not in copy
    }
    if ends:
        _check_ends(ends, copy)
    copy |= ends
    if not copy:
        raise InvalidPositionError("the graph has no vertex")
    if any(isinstance(vertex, Split) for vertex in copy):
        raise TypeError("a Split cannot be a vertex; for moves that split, give Game a function")
    return copy


def _as_mapping(graph: object) -> Mapping[Any, object]:
    networkx = sys.modules.get("networkx")
    if networkx is not None and isinstance(graph, networkx.Graph):
        if not graph.is_directed():
            raise TypeError(
                "the edges of this graph have no direction; give a DiGraph, or "
                "graph.to_directed() if the token may move both ways"
            )
        return {vertex: list(successors) for vertex, successors in graph.adjacency()}
    if isinstance(graph, str):
        raise TypeError(
            "a graph is not read from text; load DOT, DIMACS or a list of edges with a library "
            "such as networkx, and give the DiGraph"
        )
    if isinstance(graph, list | tuple):
        return _by_index(graph)
    if not isinstance(graph, Mapping):
        raise wrong_type("graph", "a dict from each vertex to its successors, or a DiGraph", graph)
    return graph


def _by_index(given: Sequence[object]) -> Successors:
    """Each row lists the successors of its index. Rows that may mean something else are refused."""
    rows = [_successors(vertex, successors) for vertex, successors in enumerate(given)]
    lengths, named = {len(row) for row in rows}, {to for row in rows for to in row}
    if _is_a_matrix(rows):
        doubt = "a matrix; for that, give networkx.DiGraph(numpy.array(rows))"
    elif lengths == {2}:
        doubt = "a list of edges; for that, give networkx.DiGraph(rows)"
    elif not all(isinstance(to, Integral) and 0 <= int(to) < len(rows) for to in named) or (
        # Lists that count from 1 make a move to the vertex before look like a loop.
        0 not in named and any(vertex in row for vertex, row in enumerate(rows))
    ):
        doubt = (
            "about other vertices than 0, 1, 2, …; to count from 1, give dict(enumerate(rows, 1))"
        )
    else:
        return dict(enumerate(rows))
    raise TypeError(
        f"these rows may be {doubt}. Or give a dict from each vertex to its successors, as "
        "dict(enumerate(rows)) is for the vertices 0, 1, 2, …"
    )


def _successors(vertex: object, given: object) -> tuple[Hashable, ...]:
    name = f"the successors of {_shown(vertex)}"
    if isinstance(given, str | bytes) or not isinstance(given, Iterable):
        raise wrong_type(name, "a list of vertices", given)
    successors = gathered(given, MAX_ITEMS, "successors")
    if len(successors) > MAX_ITEMS:
        raise InvalidPositionError(f"{name} are more than {MAX_ITEMS:,}")
    return tuple(in_order(successors) if isinstance(given, Set) else successors)


def _is_a_matrix(rows: Sequence[Sequence[Hashable]]) -> bool:
    return bool(rows) and all(len(row) == len(rows) and set(row) <= {0, 1} for row in rows)


def _check_ends(ends: Successors, listed: Successors) -> None:
    """A successor that is not listed has no move, so a slip in its name changes who wins."""
    by_spelling = {_spelling(vertex): vertex for vertex in listed}
    for end in ends:
        spelling = _spelling(end)
        if spelling in by_spelling:
            twin = by_spelling[spelling]
            if isinstance(end, str) != isinstance(twin, str):
                raise InvalidPositionError(
                    f"the graph has the successor {_shown(end)} and the vertex {_shown(twin)}, "
                    "which differ: JSON makes text of the keys alone. Give them the same type"
                )
            return _warn_of_end(end, f"and not as {_shown(twin)}")
        if spelling in _NO_VERTEX:
            return _warn_of_end(end, "although it may stand for no successor, which is written []")
    # Successors with weights, or the columns of a table of edges, never lead to a listed vertex.
    leads_on = any(to in listed for successors in listed.values() for to in successors)
    if len(listed) > 1 and not leads_on and not {*map(type, ends)} & {*map(type, listed)}:
        _warn_of_end(next(iter(ends)), "since no successor is among the vertices that are listed")


def _warn_of_end(end: object, doubt: str) -> None:
    warn(
        NimWarning(
            f"read the successor {_shown(end)} as a vertex of its own with no move, {doubt}. If "
            "that is meant, list it with [] to be rid of this warning."
        )
    )


def _spelling(vertex: object) -> str:
    text = vertex if isinstance(vertex, str) else state_text(vertex)
    return text.strip().casefold().removesuffix(".0")


def _shown(vertex: object) -> str:
    return cut(state_text(vertex), 60)
