from collections.abc import Iterator, Sequence
from typing import Any

from ..._base.text import count_of
from ..._core.boards.board import Board, Clicks, Spot, listed
from ..._core.boards.squares import Square, cell, fits_whole, lay_out, square_name
from ..._core.captions import cheap_grundy
from ..._render.scene import Rect, Scene
from .position import Cram, CramMove


class Dominoes(Board[Cram]):
    HOW = "Click the two squares to cover."
    MARKS_MANY = False
    MARKS_PARTS = True
    LEGEND = "Green shows the regions, with any value that is quick to find."

    def __init__(self, position: Cram, placed: tuple[CramMove, ...] = ()) -> None:
        """The dominoes that were `placed` in play are drawn as such, and not as holes."""
        super().__init__(position)
        self.placed = placed

    def after(self, position: Cram, move: CramMove | None) -> Board[Any]:
        return Dominoes(position, self.placed if move is None else (*self.placed, move))

    def describe(self) -> str:
        board, covered = self.position, sorted(self.position._covered())
        size = f"the board has {self._size()}"
        if not covered:
            return f"{size}, and is empty"
        if 2 * len(covered) > board.height * board.width and self.is_whole():
            return f"{size}; free: {listed(map(square_name, board.free))}"
        return f"{size}; covered: {listed(map(square_name, covered))}"

    def is_whole(self) -> bool:
        return fits_whole(self.position.height, self.position.width)

    def clicks(self, move: CramMove) -> Iterator[Clicks]:
        one, other = (Spot(square_name(at), cell(*at)) for at in (move.first, move.second))
        yield one, other
        yield other, one

    def paint(self, scene: Scene, moves: Sequence[CramMove], reveal: bool) -> None:
        board, covered = self.position, self.position._covered()
        wanted = [at for move in (*moves, *self.placed[::-1]) for at in (move.first, move.second)]
        places = lay_out(scene, board.height, board.width, wanted)
        holes = covered.difference(wanted)
        for square, place in places.items():
            scene.box("hole" if square in holes else "square", place)
        if reveal and self.is_whole():
            for region in board._regions():
                self._paint_region(scene, region)
        for role, dominoes in ("counter", self.placed), ("move", moves):
            for move in dominoes:
                if move.first in places and move.second in places:
                    domino = Rect.covering([places[move.first], places[move.second]])
                    scene.box(role, domino.grown(-3), 7)
        if not self.is_whole():
            scene.caption([("note", f"{self._size()}, with {len(covered):,} covered")])

    def _size(self) -> str:
        board = self.position
        return f"{count_of(board.height, 'row')} and {count_of(board.width, 'column')}"

    def _paint_region(self, scene: Scene, region: list[Square]) -> None:
        for square in region:
            scene.box("heap", cell(*square))
        value = None if self.position.misere else cheap_grundy(self.position._only(region))
        if value is not None:
            scene.label("heap-text", *cell(*region[0]).centre, str(value), 17)
