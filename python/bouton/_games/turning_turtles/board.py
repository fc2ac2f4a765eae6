from collections.abc import Iterator, Sequence
from itertools import chain

from ..._base.text import count_of, short
from ..._core.boards.board import Board, Clicks, Spot, listed
from ..._core.boards.strip import CELL, LONGEST, arc, heap_tag, lay_out, place, with_headroom
from ..._render.scene import Rect, Scene
from .position import TurningTurtles, TurningTurtlesMove


class Turtles(Board[TurningTurtles]):
    HOW = "Click a head. If you like, click a coin to its left as well. Then confirm."
    LEGEND = "Green shows the heap of each head."

    def describe(self) -> str:
        heads = listed(map(short, self.position.heads)) if self.position.heads else "none"
        return f"of {count_of(self.position.length, 'coin')}, the heads are {heads}"

    def has_moves_of_several_parts(self) -> bool:
        return True

    def room(self) -> Rect:
        return with_headroom(super().room(), 0)

    def is_whole(self) -> bool:
        return self.position.length <= LONGEST

    def clicks(self, move: TurningTurtlesMove) -> Iterator[Clicks]:
        yield tuple(Spot(f"coin {coin}", place(coin - 1)) for coin in _turned(move))

    def paint(self, scene: Scene, moves: Sequence[TurningTurtlesMove], reveal: bool) -> None:
        heads, turned = set(self.position.heads), [_turned(move) for move in moves]
        cells = lay_out(
            scene, range(1, self.position.length + 1), chain(*turned, self.position.heads)
        )
        for coin, cell in cells.items():
            scene.disc("counter" if coin in heads else "white", *cell.centre, 15)
            scene.label(
                "inverse" if coin in heads else "note",
                *cell.centre,
                "H" if coin in heads else "T",
                16,
            )
            if reveal and coin in heads:
                heap_tag(scene, cell, coin)
        for coins in turned:
            xs = [cells[coin].centre[0] for coin in coins if coin in cells]
            for x in xs:
                scene.disc("move", x, CELL / 2, 18)
            if len(xs) == 2:
                arc(scene, (xs[0], 1), (xs[1], 0))
        if hidden := len(heads - set(cells)):
            scene.caption([("note", f"and {hidden:,} more heads")])


def _turned(move: TurningTurtlesMove) -> list[int]:
    return [move.coin] if move.also is None else [move.coin, move.also]
