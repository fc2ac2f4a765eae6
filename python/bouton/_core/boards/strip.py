"""A row of numbered places."""

from collections.abc import Iterable

from ..._base.text import short
from ..._render.scene import Point, Rect, Scene, curve, text_width
from .board import axis

LONGEST, CELL, ARC = 30, 38, 36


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


def arc(scene: Scene, start: Point, end: Point) -> None:
    """An arrow over the row, from right to left. It rises by no more than `ARC`."""
    scene.arrow(curve(start, end, min(14 + (start[0] - end[0]) / 8, ARC)))


def with_headroom(bounds: Rect, top: float) -> Rect:
    """The bounds of a row, with room for arrows from a height, and for the tags of `reveal`."""
    return Rect.covering([bounds, Rect(-1, top - ARC - 3, bounds.width + 2, CELL + 48 + ARC - top)])


def heap_tag(scene: Scene, cell: Rect, size: int, line: int = 0) -> None:
    tag = Rect.around(cell.centre[0], CELL + 34 + 23 * line, cell.width - 6, 20)
    scene.box("heap", tag, 6)
    scene.label("heap-text", *tag.centre, short(size, 7), 13)
