"""Where the facts of fusing and replacing go, with a picture of each stage of a small graph."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count, pairwise
from typing import cast

from ..._base.text import capitalised, count_of, join, number
from ..._core.explain.facts import Argument, Facts
from ..._render.blocks import Block, Bullets, Heading, Paragraph, Picture
from ..._render.figure import Figure
from ..._render.scene import Scene
from .board import MOST_EDGES, Bush
from .position import Edge, Fused, Hackenbush, HackenbushMove

_MOST_STAGES = 5


def fusion_and_colon(facts: Facts) -> Argument:
    graph, named = cast(Hackenbush, facts.position), facts.named
    working: list[list[Block]] = [
        [Heading("Fusing the cycles"), Paragraph(named["fusion"])],
        [Heading("Replacing branches by stalks"), Paragraph(named["colon"])],
        [Heading("The nim-sum"), Paragraph(f"{named['bamboo']} {named['stalks']}")],
    ]
    lines = []
    if len(graph.edges) <= MOST_EDGES:
        tree = _Tree(graph)
        working[0] += tree.fusing()
        working[1] += tree.replacing()
        working[2].append(Paragraph(f"The Grundy value is {tree.equation(0)}."))
        lines = [_line(graph, move) for move in facts.winning_moves[:20]]
    else:
        working[0].append(Paragraph(named["tree"]))
        working[2].append(Paragraph(named["value"]))
    ending = facts.ending(named["why_all_lose"], lines, [Paragraph(named["how_to_win"])])
    return Argument(
        working, "A position is P exactly when its value is 0.", ending, gives_value=True
    )


def _line(graph: Hackenbush, move: HackenbushMove) -> str:
    after = graph.play(move)
    if after.is_terminal:
        return f"{capitalised(str(move))}, which leaves nothing."
    return f"{capitalised(str(move))}, which leaves stalks worth {_Tree(after).equation(0)}."


class _Tree:
    """A graph with its cycles fused. A vertex is an index, and is named by its least member."""

    def __init__(self, graph: Hackenbush) -> None:
        self.fused: list[Fused] = graph._fused()
        self.names = [vertex.members[0] for vertex in self.fused]
        self.children = [
            [at for at, child in enumerate(self.fused) if child.parent == parent]
            for parent in range(len(self.fused))
        ]

    def heights(self, vertex: int) -> list[int]:
        """The stalks that its branches and its loops come to."""
        branches = [self.fused[child].value + 1 for child in self.children[vertex]]
        return branches + [1] * self.fused[vertex].loops

    def equation(self, vertex: int) -> str:
        heights, value = self.heights(vertex), self.fused[vertex].value
        return f"{' ⊕ '.join(map(str, heights))} = {value}" if len(heights) > 1 else str(value)

    def fusing(self) -> Iterator[Block]:
        lines = [self._fusion_line(at) for at, vertex in enumerate(self.fused) if vertex.loops]
        if not lines:
            yield Paragraph("This graph has no cycle.")
            return
        yield Bullets(lines)
        yield Picture(partial(self._figure, "The cycles, fused", (), with_loops=True))
        yield Picture(partial(self._figure, "Each loop as a stalk of 1", ()))

    def _fusion_line(self, at: int) -> str:
        members, _, loops, _ = self.fused[at]
        name = "the ground" if at == 0 else f"vertex {number(members[0])}"
        if len(members) == 1:
            return f"{capitalised(name)} has {count_of(loops, 'loop')}."
        vertices = join(map(number, members))
        return f"Vertices {vertices} fuse into {name}, which gets {count_of(loops, 'loop')}."

    def replacing(self) -> Iterator[Block]:
        stages = self.forks_by_stage()
        if not stages:
            yield Paragraph("Nothing branches above the ground.")
        done: list[int] = []
        for stage, forks in enumerate(stages, 1):
            done += forks
            yield Bullets([self._colon_line(fork) for fork in forks])
            if stage < _MOST_STAGES or stage == len(stages):
                vertices = join(number(self.names[fork]) for fork in forks)
                title = f"With the branches at {vertices} replaced"
                yield Picture(partial(self._figure, title, tuple(done)))

    def _colon_line(self, fork: int) -> str:
        value = self.fused[fork].value
        result = f"a stalk of {value} takes their place" if value else "they all go"
        return (
            f"At {number(self.names[fork])} the branches give {self.equation(fork)}, so {result}."
        )

    def forks_by_stage(self) -> list[list[int]]:
        """The vertices that branch, each in the stage after the last of those above it."""
        stages: list[list[int]] = []
        waits = [0] * len(self.fused)
        for at in reversed(range(1, len(self.fused))):
            waits[at] = max((waits[child] for child in self.children[at]), default=0)
            if len(self.heights(at)) > 1:
                if waits[at] == len(stages):
                    stages.append([])
                stages[waits[at]].insert(0, at)
                waits[at] += 1
        return stages

    def stage(self, replaced: Sequence[int], with_loops: bool = False) -> Hackenbush:
        """The tree, with one stalk on each vertex whose branches are `replaced`."""
        edges: list[Edge] = []
        unnamed, reached = count(max(self.names) + 1), [0]
        for at in reached:
            name, vertex = self.names[at], self.fused[at]
            if at in replaced:
                edges += pairwise([name, *(next(unnamed) for _ in range(vertex.value))])
            else:
                edges += [
                    (name, name if with_loops else next(unnamed)) for _ in range(vertex.loops)
                ]
                edges += [(name, self.names[child]) for child in self.children[at]]
                reached += self.children[at]
        return Hackenbush(edges, self.names[0])

    def _figure(self, title: str, replaced: Sequence[int], with_loops: bool = False) -> Figure:
        scene, board = Scene(), Bush(self.stage(replaced, with_loops))
        board.paint_graph(scene, board.stems, self.names)
        scene.caption([("note", f"{title}, in part" if board.is_abbreviated() else title)])
        return Figure(scene, title)
