from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain, product
from typing import TypeAlias

from ..._base.text import count_of, short
from ..._core.boards.board import Board, Clicks, Offer, Spot, axis, listed
from ..._core.boards.coins import paint_coin, ring
from ..._render.scene import Rect, Scene, text_width
from .picking import Picking, can_be_picked
from .tartan import CoinGrid, TartanMove

_LONGEST, _CELL, _TAB = 16, 40, 30

_Lines: TypeAlias = tuple[int | None, int | None]
"""The row and the column that a click picks. A number picks just one of them."""


class GridBoard(Board[CoinGrid]):
    HOW = "Click the numbers of the rows and columns to turn, or coins in them. Then confirm."
    MARKS_MANY = False
    LEGEND = "Green shows the value of each head."

    def describe(self) -> str:
        grid = self.position
        heads = listed(f"({short(row)}, {short(column)})" for row, column in grid.heads)
        size = f"{count_of(grid.height, 'row')} and {count_of(grid.width, 'column')}"
        return f"in {size}, the heads are {f'at {heads}' if grid.heads else 'none'}"

    def has_moves_of_several_parts(self) -> bool:
        return True

    def is_whole(self) -> bool:
        grid = self.position
        return max(grid.height, grid.width) <= _LONGEST and all(
            can_be_picked(rules, (head[side] for head in grid.heads))
            for side, rules in enumerate(grid.rules._sides)
        )

    def paint(self, scene: Scene, moves: Sequence[TartanMove], reveal: bool) -> None:
        grid, heads = self.position, set(self.position.heads)
        turned = [(move.rows, move.columns) for move in moves]
        rows, columns = (self._drawn(side, turned) for side in (0, 1))
        wide = max([_CELL, *(text_width(short(at, 7), 13) + 14 for at in columns if at)])
        for down, row in enumerate(rows):
            _paint_number(scene, _cell(down, -1, wide), row)
        for across, column in enumerate(columns):
            _paint_number(scene, _cell(-1, across, wide), column)
        cells = {
            (row, column): _cell(down, across, wide)
            for (down, row), (across, column) in product(enumerate(rows), enumerate(columns))
            if row is not None and column is not None
        }
        for (row, column), cell in cells.items():
            paint_coin(scene, cell, (row, column) in heads)
            if any(row in its_rows and column in its_columns for its_rows, its_columns in turned):
                ring(scene, cell)
        for head in sorted(heads & set(cells)) if reveal and not grid.misere else ():
            _paint_value(scene, cells[head], grid.rules._value(head))
        if hidden := len(heads - set(cells)):
            scene.caption([("note", f"and {hidden:,} more heads")])

    def _drawn(self, side: int, turned: Sequence[Sequence[Sequence[int]]]) -> list[int | None]:
        ends = ([move[side][0], move[side][-1], *move[side][:_LONGEST]] for move in turned)
        wanted = chain(*ends, (head[side] for head in self.position.heads))
        return axis(self.position._axes()[side], wanted, _LONGEST)

    def _spot(self, row: int | None, column: int | None) -> Spot:
        rows, columns = self.position._axes()
        down = -1 if row is None else row - rows.start
        across = -1 if column is None else column - columns.start
        if row is None:
            line = Rect(_CELL * across, 0, _CELL, _CELL * len(rows))
            return Spot(f"column {column}", _cell(down, across), (line,))
        if column is None:
            line = Rect(0, _CELL * down, _CELL * len(columns), _CELL)
            return Spot(f"row {row}", _cell(down, across), (line,))
        return Spot(f"coin ({row}, {column})", _cell(down, across))

    @cached_property
    def _spots(self) -> dict[Spot, _Lines]:
        rows, columns = self.position._axes()
        places = product([None, *rows], [None, *columns])
        return {self._spot(*lines): lines for lines in places if lines != (None, None)}

    @cached_property
    def _picking(self) -> Picking:
        return Picking(self.position.rules._sides, self.position.heads)

    def clicks(self, move: TartanMove) -> Iterator[Clicks]:
        rows = (self._spot(row, None) for row in move.rows)
        yield (*rows, *(self._spot(None, column) for column in move.columns))

    def offer(self, clicks: Clicks) -> Offer:
        """Lines that the rules add to those that were clicked are part of the move at once."""
        if not self.is_whole():
            return Offer(None, {})
        clicked = [self._spots[spot] for spot in clicks]
        picked = [
            frozenset(at for lines in clicked if (at := lines[side]) is not None) for side in (0, 1)
        ]
        implied, still_open = self._picking.after(picked)
        move = TartanMove(*implied) if clicks and implied and all(implied) else None
        further: set[_Lines] = set()
        for rows, columns in still_open:
            further.update(product([None, *rows], [None, *columns]))
        further.difference_update(clicked)
        spots = {spot: spot.name for spot, lines in self._spots.items() if lines in further}
        return Offer(move if move in self.position.moves() else None, spots)


def _cell(down: int, across: int, width: float = _CELL) -> Rect:
    """The numbers stand in row −1 and column −1."""
    return Rect(width * across, _CELL * down, width, _CELL)


def _paint_number(scene: Scene, cell: Rect, number: int | None) -> None:
    text = "…" if number is None else short(number, 7)
    if number is not None:
        width = max(_TAB, text_width(text, 13) + 10)
        x = min(cell.centre[0], cell.right - width / 2 - 2)
        cell = Rect.around(x, cell.centre[1], width, _TAB)
        scene.box("tray", cell, 6)
    scene.label("note", *cell.centre, text, 13)


def _paint_value(scene: Scene, cell: Rect, value: int) -> None:
    text = short(value, 7)
    scene.box("heap", Rect.around(*cell.centre, max(26, text_width(text, 13) + 8), 19), 6)
    scene.label("heap-text", *cell.centre, text, 13)
