"""Coins on a numbered strip."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, takewhile
from typing import Any

from ... import MooreNimbleMove, Move, TurningTurtles, TurningTurtlesMove
from ..._text import short
from ..board import Board, Clicks, Spot, axis
from ..scene import Rect, Scene, curve, text_width

LONGEST, CELL, TALLEST = 30, 38, 5


def lay_out(scene: Scene, numbers: range, wanted: Iterable[int]) -> dict[int, Rect]:
    """Numbers the places of a row, and marks the stretches that are left out."""
    cells, x = {}, 0.0
    for number in axis(numbers, wanted, LONGEST):
        label = "…" if number is None else short(number, 7)
        cell = Rect(x, 0, max(CELL, text_width(label, 13) + 10), CELL)
        if number is None:
            scene.label("name", *cell.centre, label, 16)
        else:
            scene.label("note", cell.centre[0], CELL + 13, label, 13)
            cells[number] = cell
        x = cell.right
    return cells


def place(index: int) -> Rect:
    """Where `lay_out` puts a place when none is left out."""
    return Rect(CELL * index, 0, CELL, CELL)


class Strip(Board[Any]):
    HOW = "Click a coin, and then the square that it goes to."

    def slides(self, move: Any) -> Sequence[tuple[int, int]]:
        return [(move.source, move.target)]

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
            count = bisect_right(coins, square) - bisect_left(coins, square)
            tops[square], drawn = _stack(scene, cell, count), drawn + count
        for source, target in slides:
            if source in cells and target in cells:
                start, end = (
                    (cells[source].centre[0], tops[source]),
                    (cells[target].centre[0], tops[target]),
                )
                scene.arrow(curve(start, end, 14 + (start[0] - end[0]) / 8))
                if tops[target] > 0 and target not in coins:
                    scene.disc("ghost", *cells[target].centre, 13)
        if drawn < len(coins):
            scene.caption([("note", f"and {len(coins) - drawn:,} more coins")])

    def show_heaps(self, scene: Scene, cells: dict[int, Rect]) -> None:
        for square in set(self.position.coins) & set(cells):
            heap_tag(scene, cells[square], square)


def heap_tag(scene: Scene, cell: Rect, size: int) -> None:
    tag = Rect.around(cell.centre[0], CELL + 34, cell.width - 6, 20)
    scene.box("heap", tag, 6)
    scene.label("heap-text", *tag.centre, short(size, 7), 13)


def _stack(scene: Scene, cell: Rect, count: int) -> float:
    """Draws the coins on a square, and returns the height at which an arrow meets them."""
    x, y = cell.centre
    height = min(count, TALLEST)
    for level in range(height):
        scene.disc("coin", x, y - 6 * level, 13)
    top = y - 6 * max(height - 1, 0)
    if count > 1:
        scene.label("name", x, top, short(count, 3), 13 if count < 1000 else 7)
    elif count:
        scene.disc("outline", x, top, 8)
    return top - 15


class MooreStrip(Strip):
    HOW = "Click a coin, and then the square that it goes to, for up to k coins."
    MARKS_MANY = False

    def slides(self, move: MooreNimbleMove) -> Sequence[tuple[int, int]]:
        return move.slides

    def simple_moves(self) -> Iterable[Move]:
        moves: Iterable[Any] = super().simple_moves()
        return takewhile(lambda move: len(move.slides) == 1, moves)

    def combine(self, moves: Sequence[MooreNimbleMove]) -> Move:
        return MooreNimbleMove(slide for move in moves for slide in move.slides)


class Turtles(Board[TurningTurtles]):
    HOW = "Click a head. Then click a coin to its left, or confirm to turn the head alone."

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
                "inverse" if coin in heads else "note", *cell.centre, "TH"[coin in heads], 16
            )
            if reveal and coin in heads:
                heap_tag(scene, cell, coin)
        for coins in turned:
            xs = [cells[coin].centre[0] for coin in coins if coin in cells]
            for x in xs:
                scene.disc("move", x, CELL / 2, 18)
            if len(xs) == 2:
                scene.arrow(curve((xs[0], 1), (xs[1], 0), 14 + (xs[0] - xs[1]) / 8))
        if hidden := len(heads - set(cells)):
            scene.caption([("note", f"and {hidden:,} more heads")])


def _turned(move: TurningTurtlesMove) -> list[int]:
    return [move.coin] if move.also is None else [move.coin, move.also]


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
