from ..._base.errors import InvalidPositionError
from ..._core.base_position import BasePosition
from ..._core.move import Move
from ..._core.recipes.dice import Dice
from ..._core.recipes.recipe import Recipe
from .position import Edge, Hackenbush


class BushRecipe(Recipe):
    """The graph has `size` edges, and no vertex is more than `largest` edges above the ground.

    It grows an edge at a time, by the dice alone, so the heaps only count the edges.
    """

    # An odd number of edges always gives an odd value, and so no P-position.
    SIZE, LARGEST = 10, 4

    def check_request(self) -> None:
        if "ground" in self.options:
            raise InvalidPositionError("a made-up graph stands on the ground 0")
        super().check_request()

    def any_heaps(self, dice: Dice, wins: int | None) -> list[int]:
        return [1] * self.size

    def build(self, heaps: list[int], dice: Dice) -> Hackenbush:
        heights = [0]
        edges: list[Edge] = []
        for _ in heaps:
            # The newest vertex is the likeliest, or the graph would stay flat.
            low = [vertex for vertex, height in enumerate(heights) if height < self.largest]
            start = low[-1] if dice.chance(1, 3) else dice.pick(low)
            # An edge between near neighbours closes a cycle that is easy to see.
            near = [
                vertex
                for vertex in range(max(0, start - 3), min(start + 4, len(heights)))
                if abs(heights[vertex] - heights[start]) <= 1
                and vertex != start
                and {(start, vertex), (vertex, start)}.isdisjoint(edges)
            ]
            if near and dice.chance(1, 3):
                edges.append((start, dice.pick(near)))
            elif start and dice.chance(1, 12):
                edges.append((start, start))
            else:
                edges.append((start, len(heights)))
                heights.append(heights[start] + 1)
        return Hackenbush(edges, **self.options)

    def fits(self, position: Hackenbush) -> bool:
        return len(position.edges) == self.size

    def after(self, position: BasePosition[Move], move: Move) -> BasePosition[Move]:
        """A cut would leave too few edges, so a P-position has to turn up by chance."""
        return position
