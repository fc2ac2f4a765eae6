from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

from ..._base.text import short
from ..._core.boards.board import Board, Clicks, Spot
from ..._core.boards.strip import LONGEST, heap_tag, lay_out, place
from ..._render.scene import Rect, Scene, curve

TALLEST = 5


class Strip(Board[Any]):
    HOW = "Click a coin, and then the square that it goes to."

    def slides(self, move: Any) -> Sequence[tuple[int, int]]:
        return [(move.source, move.target)]

    def is_whole(self) -> bool:
        return bool(self.position.length <= LONGEST)

    def clicks(self, move: Any) -> Iterator[Clicks]:
        for slide in self.slides(move):
            yield tuple(Spot(f"square {square}", place(square)) for square in slide)

    def paint(self, scene: Scene, moves: Sequence[Any], reveal: bool) -> None:
        coins = self.position.coins
        slides = [slide for move in moves for slide in self.slides(move)]
        cells = lay_out(scene, range(self.position.length), chain(*slides, coins))
        for square, cell in cells.items():
            scene.box("dark-square" if square % 2 else "square", cell)
        if reveal:
            self.show_heaps(scene, cells)
        tops, drawn = {}, 0
        for square, cell in cells.items():
            count = bisect_right(coins, square) - bisect_left(coins, square)
            tops[square], drawn = _stack(scene, cell, count), drawn + count
        for source, target in slides:
            if source in cells and target in cells:
                start, end = (
                    (cells[source].centre[0], tops[source]),
                    (cells[target].centre[0], tops[target]),
                )
                scene.arrow(curve(start, end, 14 + (start[0] - end[0]) / 8))
                if tops[target] > 0 and target not in coins:
                    scene.disc("ghost", *cells[target].centre, 13)
        if drawn < len(coins):
            scene.caption([("note", f"and {len(coins) - drawn:,} more coins")])

    def show_heaps(self, scene: Scene, cells: dict[int, Rect]) -> None:
        for square in set(self.position.coins) & set(cells):
            heap_tag(scene, cells[square], square)


def _stack(scene: Scene, cell: Rect, count: int) -> float:
    """Draws the coins on a square, and returns the height at which an arrow meets them."""
    x, y = cell.centre
    height = min(count, TALLEST)
    for level in range(height):
        scene.disc("coin", x, y - 6 * level, 13)
    top = y - 6 * max(height - 1, 0)
    if count > 1:
        scene.label("name", x, top, short(count, 3), 13 if count < 1000 else 7)
    elif count:
        scene.disc("outline", x, top, 8)
    return top - 15
