from ..._core.boards.strip import CELL, heap_tag, with_headroom
from ..._render.scene import Rect, Scene
from ..nimble.board import Strip
from .captions import SilverDollarCaptions


class Gaps(Strip):
    """Silver Dollar, whose heaps are every other gap."""

    LEGEND = "Green shows the heaps: every other gap, from the right."

    def room(self) -> Rect:
        room = with_headroom(self.scene().bounds(), CELL / 2 - 15)
        return Rect(room.x - CELL / 2, room.y, room.width + CELL / 2, room.height + 20)

    def show_heaps(self, scene: Scene, cells: dict[int, Rect]) -> None:
        coins = self.position.coins
        heaps = zip(coins[::-2], self.position._native.nim_heaps(), strict=True)
        for index, (coin, size) in enumerate(heaps):
            if coin in cells:
                span = [cell for square, cell in cells.items() if coin - size <= square < coin]
                if size and coin - 1 not in cells:
                    # The squares that are left out before the coin are part of its gap.
                    span.append(cells[coin]._replace(x=cells[coin].x - CELL))
                if span:
                    scene.box("heap", Rect.covering(span).grown(-4), 6)
                edge = Rect(cells[coin].x - CELL / 2, 0, CELL, CELL)
                gap = Rect.covering(span or [edge])
                heap_tag(scene, gap, size)
                scene.label(
                    "note",
                    gap.centre[0],
                    CELL + 55,
                    SilverDollarCaptions(self.position).heap_name(index, size),
                    12,
                )
