from collections import Counter
from collections.abc import Sequence
from itertools import permutations
from typing import TypeAlias

from ..._base.text import count_of, cut
from ..._core.boards.board import Clicks, Spot
from ..._native import Split
from ..._render.scene import Rect, Scene
from .clickable import OwnBoard
from .move import GameMove
from .position import GamePosition
from .rows import MOST

Cell: TypeAlias = tuple[int, int]

_SIDE = 32
_DISCS = {"o": "counter", "●": "black", "○": "white"}
_SQUARES = {".": "square", "#": "dark-square"}


class Grid(OwnBoard):
    """Rows of characters, each on a square. A move is told by the squares that it changes."""

    HOW = "Click the squares to change."
    MARKS_MANY = False

    def __init__(self, position: GamePosition, rows: list[list[str]]) -> None:
        super().__init__(position)
        self.rows = rows
        self.cells = {
            (row, column): mark
            for row, marks in enumerate(rows[:MOST])
            for column, mark in enumerate(marks[:MOST])
            if mark.strip()
        }

    def describe(self) -> str:
        if not self.cells:
            return "the board is empty"
        lines = cut(" / ".join("".join(row) for row in self.rows), 2000)
        return f"the board has {count_of(len(self.rows), 'row')}: {lines}"

    def is_abbreviated(self) -> bool:
        return len(self.rows) > MOST or any(len(row) > MOST for row in self.rows)

    def stays_in_place(self, move: GameMove) -> bool:
        return not isinstance(move.to, Split) and bool(self._changed(move))

    def find_clicks(self, moves: list[GameMove]) -> dict[GameMove, list[Clicks]]:
        changes = {move: self._changed(move) for move in moves}
        with_cell: dict[Cell, list[frozenset[Cell]]] = {}
        for cells in changes.values():
            for cell in cells:
                with_cell.setdefault(cell, []).append(cells)
        # One click will do on a square that no move changes without changing all that the least
        # such move does, as with a bite in Chomp. Two squares, as of a domino, take two clicks.
        least = {cell: frozenset.intersection(*found) for cell, found in with_cell.items()}
        bites = {cell: cells for cell, cells in least.items() if cells in with_cell[cell]}
        counts = Counter(changes.values())
        return {move: _ways(cells, bites) for move, cells in changes.items() if counts[cells] == 1}

    def paint(self, scene: Scene, moves: Sequence[GameMove], reveal: bool) -> None:
        for cell, mark in self.cells.items():
            square = _square(cell)
            scene.box(_SQUARES.get(mark, "square"), square)
            if mark in _DISCS:
                scene.disc(_DISCS[mark], *square.centre, 11)
            elif mark not in _SQUARES:
                scene.label("text", *square.centre, cut(mark, 3), 18 if len(mark) < 3 else 13)
        changed = self._changed(moves[0]) if moves else frozenset()
        for cell in sorted(changed):
            scene.box("move", _square(cell).grown(-2), 4)
        if self.is_abbreviated():
            scene.caption([("note", f"Only the first {MOST} rows and columns are drawn.")])
        if not self.cells:
            # It stands above the first row, where a move may yet put something.
            scene.label("note", 0, -12, "empty", anchor="start")
        if moves and not changed:
            self.show_next(scene, moves[0])

    def _changed(self, move: GameMove) -> frozenset[Cell]:
        """Empty if the next picture cannot be laid over this one."""
        parts = move.to.parts if isinstance(move.to, Split) else [move.to]
        boards = [board for board in map(self.board_at, parts) if isinstance(board, Grid)]
        if len(boards) < len(parts) or self.is_abbreviated():
            return frozenset()
        is_in_place = all(board._shape() == self._shape() for board in boards)
        if len(boards) == 1:
            now, then = self.cells.items(), boards[0].cells.items()
            # In a picture of another shape, a square with another mark may only have been shifted.
            is_clear = is_in_place or then <= now or now <= then
            return frozenset(cell for cell, _ in now ^ then if is_clear)
        shown = Counter(item for board in boards for item in board.cells.items())
        gone = {cell: mark for cell, mark in self.cells.items() if not shown[cell, mark]}
        # Parts that stay in their places share no square, but for a background.
        overlap = any(count > 1 and mark in gone.values() for (_, mark), count in shown.items())
        return frozenset(gone) if is_in_place and not overlap else frozenset()

    def _shape(self) -> list[int]:
        return [len(row) for row in self.rows]


def _ways(cells: frozenset[Cell], bites: dict[Cell, frozenset[Cell]]) -> list[Clicks]:
    reach = tuple(map(_square, sorted(cells)))
    ways: list[Clicks] = [
        (_spot(cell, reach),) for cell in sorted(cells) if bites.get(cell) == cells
    ]
    pairs = permutations(sorted(cells)) if len(cells) == 2 else ()
    # A second click after a whole move would make that move wait to be confirmed.
    return ways + [
        (_spot(one), _spot(other)) for one, other in pairs if not ways or one not in bites
    ]


def _square(cell: Cell) -> Rect:
    return Rect(cell[1] * _SIDE, cell[0] * _SIDE, _SIDE, _SIDE)


def _spot(cell: Cell, reach: tuple[Rect, ...] = ()) -> Spot:
    return Spot(f"row {cell[0] + 1}, column {cell[1] + 1}", _square(cell), reach)
