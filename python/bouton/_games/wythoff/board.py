from collections.abc import Iterator, Sequence
from typing import Any

from ..._base.text import short
from ..._core.boards.board import Board, Clicks, Spot, axis
from ..._render.scene import Rect, Scene, text_width
from .position import Wythoff, WythoffMove

WIDEST, CELL = 25, 28
_CROWN = [(-8, 9), (-11, -6), (-5, 0), (0, -10), (5, 0), (11, -6), (8, 9), (-8, 9)]


def _cell(across: int, up: int) -> Rect:
    return Rect(CELL * across, -CELL * (up + 1), CELL, CELL)


class Queen(Board[Wythoff]):
    """Heap A is the queen's column and heap B her row, counted from the bottom left corner."""

    HOW = "Click the square that the queen goes to."
    LEGEND = "Green shows the P-positions."

    def __init__(self, position: Wythoff, corner: tuple[int, int] | None = None) -> None:
        """`corner` is the top right square. In play it stays where the queen started."""
        super().__init__(position)
        self.corner = corner or position.heaps

    def after(self, position: Wythoff, move: WythoffMove | None) -> Board[Any]:
        return Queen(position, self.corner if self.is_whole() else None)

    def describe(self) -> str:
        return f"the queen is on {_square(self.position)}"

    def words(self, move: WythoffMove) -> str:
        if not self.is_whole():
            return str(move)  # Here moves are typed, and this is the form that is read.
        way = "diagonally" if move.first == move.second else "left" if move.first else "down"
        target = _square(self.position.play(move))
        return f"move the queen {max(move.first, move.second)} {way}, to {target}"

    def piece_to_move(self) -> Rect | None:
        return _cell(*self.position.heaps) if self.is_whole() else None

    def room(self) -> Rect:
        # An abbreviated board gains a row and a column for a move, and a gap beside each.
        bounds, more = super().room(), 0 if self.is_whole() else 2 * CELL
        return Rect(bounds.x, bounds.y - more, bounds.width + more, bounds.height + more)

    def is_whole(self) -> bool:
        return max(self.position.heaps) < WIDEST

    def clicks(self, move: WythoffMove) -> Iterator[Clicks]:
        a, b = self.position.play(move).heaps
        yield (Spot(f"square {a}, {b}", _cell(a, b), (_cell(a, b), _cell(*self.position.heaps))),)

    def paint(self, scene: Scene, moves: Sequence[WythoffMove], reveal: bool) -> None:
        queen, targets = self.position.heaps, [self.position.play(move).heaps for move in moves]
        columns, rows = (
            axis(range(self.corner[side] + 1), [1, 2, *(t[side] for t in targets)], WIDEST)
            for side in (0, 1)
        )
        cells = {
            (a, b): _cell(across, up)
            for across, a in enumerate(columns)
            for up, b in enumerate(rows)
            if a is not None and b is not None
        }
        for shade, role in enumerate(("square", "dark-square")):
            for (a, b), cell in cells.items():
                if (a + b) % 2 == shade:
                    scene.box(role, cell)
        for (a, b), cell in cells.items():
            if reveal and Wythoff(a, b, misere=self.position.misere).is_p_position:
                scene.box("heap", cell.grown(-2), 4)
                scene.label("heap-text", *cell.centre, "P", 13)
        _number(scene, columns, rows)
        x, y = cells[queen].centre
        for target in targets:
            end = cells[target].centre
            scene.arrow(
                [(x, y), (end[0] + (7 if end[0] < x else 0), end[1] - (7 if end[1] > y else 0))]
            )
        scene.path("black", [(x + dx, y + dy) for dx, dy in _CROWN])
        for dx, dy in _CROWN[1:6:2]:
            scene.disc("black", x + dx, y + dy, 1.3)


def _square(position: Wythoff) -> str:
    return f"({short(position.heaps[0])}, {short(position.heaps[1])})"


def _number(scene: Scene, columns: list[int | None], rows: list[int | None]) -> None:
    free_from = [-CELL / 2] * len(columns)  # Long numbers step down to a line that has room.
    for across, a in enumerate(columns):
        text, x = "…" if a is None else short(a, 7), CELL * (across + 0.5)
        half = text_width(text, 12) / 2
        line = next((n for n, free in enumerate(free_from) if x - half >= free), 0)
        free_from[line] = x + half + 3
        scene.label("note", x, 12 + 15 * line, text, 12)
    for up, b in enumerate(rows):
        scene.label("note", -7, -CELL * (up + 0.5), "…" if b is None else short(b, 7), 12, "end")
    scene.label("name", CELL * len(columns) + 8, 12, "heap A", 12, "start")
    scene.label("name", -16, -CELL * len(rows) - 12, "heap B", 12, "start")
