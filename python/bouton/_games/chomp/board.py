from collections.abc import Iterator, Sequence

from ..._base.text import count_of, short
from ..._core.boards.board import Board, Clicks, Spot, listed
from ..._core.boards.squares import Square, cell, fits_whole, lay_out, square_name
from ..._render.scene import Rect, Scene
from .position import Chomp, ChompMove

_MOST_VALUED = 64
"""On a board of more squares, a value for each bite would keep the picture waiting."""


class Chocolate(Board[Chomp]):
    HOW = "Click the square to bite at."
    MARKS_MANY = False
    LEGEND = "On a small board, green shows the value or outcome that each bite leaves."

    def describe(self) -> str:
        return f"from the top, the rows have {listed(map(short, self.position.rows))} squares"

    def is_whole(self) -> bool:
        return fits_whole(len(self.position.rows), self.position.rows[0])

    def clicks(self, move: ChompMove) -> Iterator[Clicks]:
        lengths = enumerate(self.position.rows[move.row :], move.row)
        eaten = tuple(
            Rect.covering([cell(row, move.column), cell(row, length - 1)])
            for row, length in lengths
            if length > move.column
        )
        yield (Spot(square_name((move.row, move.column)), cell(move.row, move.column), eaten),)

    def paint(self, scene: Scene, moves: Sequence[ChompMove], reveal: bool) -> None:
        rows, bites = self.position.rows, [(move.row, move.column) for move in moves]
        wanted = [*bites, (len(rows) - 1, rows[-1] - 1)]
        shows_values = reveal and self.is_whole() and sum(rows) <= _MOST_VALUED
        for (row, column), place in lay_out(scene, len(rows), rows[0], wanted).items():
            if column >= rows[row]:
                continue
            is_eaten = any(row >= top and column >= left for top, left in bites)
            if (row, column) == (0, 0):
                _paint_poison(scene, place)
                continue
            scene.box("ghost" if is_eaten else "chocolate", place.grown(-1), 4)
            if shows_values:
                scene.disc("heap", *place.centre, 12)
                scene.label("heap-text", *place.centre, self._left_by((row, column)), 13)
            if (row, column) in bites:
                scene.box("move", place.grown(-2), 4)
        if not self.is_whole():
            size = f"{count_of(len(rows), 'row')}, the longest of {count_of(rows[0], 'square')}"
            scene.caption([("note", size)] if rows[0] < 10**15 else [])

    def _left_by(self, bite: Square) -> str:
        after = self.position.play(ChompMove(*bite))
        return str(after.outcome if after.misere else after.grundy)


def _paint_poison(scene: Scene, place: Rect) -> None:
    """A skull."""
    x, y = place.centre
    scene.box("black", place.grown(-1), 4)
    scene.disc("inverse", x, y - 3, 9)
    scene.box("inverse", Rect(x - 5, y + 2, 10, 9), 2)
    for side in -1, 1:
        scene.disc("text", x + 3.8 * side, y - 2, 2.5)
        scene.box("text", Rect.around(x + 1.7 * side, y + 9, 1, 4))
