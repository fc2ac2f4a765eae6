from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

from ..._base.text import short
from ..._core.boards.board import Board, Clicks, Spot, listed
from ..._core.boards.strip import CELL, LONGEST, arc, heap_tag, lay_out, place, with_headroom
from ..._render.scene import Rect, Scene

TALLEST = 5


class Strip(Board[Any]):
    HOW = "Click a coin, and then the square that it goes to."
    LEGEND = "Green shows the heap of each coin."

    def slides(self, move: Any) -> Sequence[tuple[int, int]]:
        return [(move.source, move.target)]

    def describe(self) -> str:
        return f"the coins are on squares {listed(map(short, self.position.coins))}"

    def room(self) -> Rect:
        tallest = min(len(self.position.coins), TALLEST)
        return with_headroom(super().room(), CELL / 2 - 15 - 6 * max(tallest - 1, 0))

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
            count = _coins_on(coins, square)
            tops[square], drawn = _stack(scene, cell, count), drawn + count
        for source, target in slides:
            if source in cells and target in cells:
                start, end = (
                    (cells[source].centre[0], tops[source]),
                    (cells[target].centre[0], tops[target]),
                )
                arc(scene, start, end)
                if tops[target] > 0 and target not in coins:
                    scene.disc("ghost", *cells[target].centre, 13)
        if drawn < len(coins):
            scene.caption([("note", f"and {len(coins) - drawn:,} more coins")])

    def show_heaps(self, scene: Scene, cells: dict[int, Rect]) -> None:
        for square in sorted(set(self.position.coins) & set(cells)):
            count, cell = _coins_on(self.position.coins, square), cells[square]
            for line in range(count if count <= TALLEST else 1):
                heap_tag(scene, cell, square, line)
            if count > TALLEST:
                scene.label("heap-text", cell.centre[0], CELL + 56, f"×{short(count, 7)}", 12)


def _coins_on(coins: Sequence[int], square: int) -> int:
    return bisect_right(coins, square) - bisect_left(coins, square)


def _stack(scene: Scene, cell: Rect, count: int) -> float:
    """Draws the coins on a square, and returns the height at which an arrow meets them."""
    x, y = cell.centre
    height = min(count, TALLEST)
    for level in range(height):
        scene.disc("coin", x, y - 6 * level, 13)
    top = y - 6 * max(height - 1, 0)
    if count > 1:
        scene.label("name", x, top, str(count) if count < 100 else "99+", 12)
    elif count:
        scene.disc("outline", x, top, 8)
    return top - 15
