from ..._core.boards.strip import CELL, heap_tag
from ..._render.scene import Rect, Scene
from ..nimble.board import Strip


class Gaps(Strip):
    """Silver Dollar, whose heaps are every other gap."""

    def show_heaps(self, scene: Scene, cells: dict[int, Rect]) -> None:
        coins = self.position.coins
        for coin, size in zip(coins[::-2], self.position._native.nim_heaps(), strict=True):
            if coin in cells:
                span = [cell for square, cell in cells.items() if coin - size <= square < coin]
                if span:
                    scene.box("heap", Rect.covering(span).grown(-4), 6)
                edge = Rect(cells[coin].x - CELL / 2, 0, CELL, CELL)
                heap_tag(scene, Rect.covering(span or [edge]), size)
