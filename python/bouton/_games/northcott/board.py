from collections.abc import Iterator, Sequence
from itertools import chain

from ..._base.text import short
from ..._core.boards.board import Board, Clicks, Spot, axis, listed
from ..._native import letter
from ..._render.scene import Rect, Scene, text_width
from .position import Northcott, NorthcottMove

ROWS, WIDEST, CELL = 16, 24, 36


def _cell(row: int, place: int) -> Rect:
    return Rect(CELL * place, CELL * row, CELL, CELL)


class Checkers(Board[Northcott]):
    HOW = "Click the square that one of your checkers goes to."
    LEGEND = "Green shows the heap of each row."

    def describe(self) -> str:
        return listed(
            f"row {letter(row)} has white on {white} and black on {black}"
            for row, (white, black) in enumerate(self.position.rows)
        )

    def room(self) -> Rect:
        bounds = super().room()
        return bounds._replace(width=bounds.width + 14 + text_width(short(self.position.width)))

    def is_whole(self) -> bool:
        return self.position.width <= WIDEST and len(self.position.rows) <= ROWS

    def _slide(self, move: NorthcottMove) -> tuple[int, int]:
        own, other = self.position.rows[move.row][:: 1 if self.position.turn == "white" else -1]
        return own, own + (move.advance if own < other else -move.advance)

    def clicks(self, move: NorthcottMove) -> Iterator[Clicks]:
        source, target = self._slide(move)
        cell = _cell(move.row, target)
        yield (
            Spot(
                f"column {target} of row {letter(move.row)}",
                cell,
                (Rect.covering([cell, _cell(move.row, source)]),),
            ),
        )

    def paint(self, scene: Scene, moves: Sequence[NorthcottMove], reveal: bool) -> None:
        rows = self.position.rows[:ROWS]
        slides = {move.row: self._slide(move) for move in moves if move.row < ROWS}
        for row, checkers in enumerate(rows):
            columns = axis(range(self.position.width), chain(checkers, slides.get(row, ())), WIDEST)
            scene.label("name", -16, CELL * (row + 0.5), letter(row), 15)
            self._squares(scene, row, columns)
            cells = {column: _cell(row, place) for place, column in enumerate(columns)}
            if reveal:
                left, right = cells[min(checkers)], cells[max(checkers)]
                if right.x > left.right:
                    scene.box(
                        "heap", Rect(left.right, left.y, right.x - left.right, CELL).grown(-4), 6
                    )
                gap = short(max(checkers) - min(checkers) - 1)
                scene.label(
                    "heap-text", CELL * len(columns) + 10, left.centre[1], gap, anchor="start"
                )
            for colour, column in zip(("white", "black"), checkers, strict=True):
                scene.disc(colour, *cells[column].centre, 13)
                scene.disc("rim", *cells[column].centre, 8)
            if row in slides:
                (start, y), (end, _) = (cells[column].centre for column in slides[row])
                scene.disc("ghost", end, y, 13)
                scene.arrow([(start + (14 if end > start else -14), y), (end, y)])
        if len(self.position.rows) > ROWS:
            scene.caption([("note", f"and {len(self.position.rows) - ROWS:,} more rows")])

    def _squares(self, scene: Scene, row: int, columns: list[int | None]) -> None:
        is_cut = None in columns
        for place, column in enumerate(columns):
            cell = _cell(row, place)
            if column is None:
                scene.label("name", *cell.centre, "…", 16)
            else:
                scene.box("dark-square" if (row + column) % 2 else "square", cell)
        if is_cut:
            white, black = map(short, self.position.rows[row])
            scene.label(
                "note", -36, CELL * (row + 0.5), f"white on {white}, black on {black}", 13, "end"
            )
