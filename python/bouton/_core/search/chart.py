"""The pattern in a family of positions."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import Any

from ..._base.errors import InvalidPositionError
from ..._base.public import public
from ..._base.text import cut, short
from ..._render.figure import Figure
from ..._render.scene import Rect, Scene, text_width
from ..position import Position
from .family import Family, checked_range

_LONGEST, _LINE, _LETTERED = 200, 20, 1700
_LETTERS = {"P": "P", "N": "N", "draw": "D"}


@public
def chart(
    family: Callable[..., Position[Any]],
    rows: Iterable[Any],
    columns: Iterable[Any] | None = None,
    show: str = "outcome",
) -> Figure:
    """A picture of the outcomes of `family(i)` or `family(i, j)`, over up to 200 values each.

    With `show="grundy"` it gives the Grundy values instead.

    >>> chart(lambda i, j: Nim([i, j]), range(3), range(3), show="grundy")
    Grundy values
       0  1  2
    0  0  1  2
    1  1  0  3
    2  2  3  0
    """
    show = what_to_show(show)
    down, across = _values(rows, "rows"), None if columns is None else _values(columns, "columns")
    positions, scene = Family(family), Scene()

    def read(*place: object) -> str:
        _, native = positions.at(place)
        return short(native.grundy()) if show == "grundy" else _LETTERS[native.outcome()]

    if across is None:
        names, cells = _names(down), [[read(i) for i in down]]
        _paint_line(scene, names, cells[0])
        table = [names, cells[0]]
    else:
        cells = [[read(i, j) for j in across] for i in down]
        _paint_grid(scene, _names(down), _names(across), cells)
        table = [
            ["", *_names(across)],
            *([name, *row] for name, row in zip(_names(down), cells, strict=True)),
        ]
    scene.caption([("note", "Dark squares are P-positions.")])
    width = max(len(cell) for row in table for cell in row)
    lines = ("  ".join(cell.rjust(width) for cell in row) for row in table)
    figure = Figure(
        scene, "\n".join(["Outcomes" if show == "outcome" else "Grundy values", *lines])
    )
    return figure._pickled_as(chart, family, down, across, show)


def what_to_show(show: str) -> str:
    if str(show).lower() not in ("outcome", "grundy"):
        raise InvalidPositionError(f"show is 'outcome' or 'grundy', not {show!r}")
    return show.lower()


def _values(given: Iterable[Any], name: str) -> list[Any]:
    values = list(islice(checked_range(given, name), _LONGEST + 1))
    if not 0 < len(values) <= _LONGEST:
        raise InvalidPositionError(f"a chart needs from 1 to {_LONGEST} {name}")
    return values


def _names(values: list[Any]) -> list[str]:
    return [short(v) if type(v) is int else cut(str(v), 12) for v in values]


def _side(texts: Iterable[str]) -> float:
    return max(26, 8 + max(text_width(text, 12) for text in texts))


def _cell(scene: Scene, rect: Rect, text: str) -> None:
    scene.box({"P": "P", "0": "P", "D": "draw"}.get(text, "N"), rect)
    scene.label(
        "inverse" if text in ("P", "0") else "note" if text == "N" else "text",
        *rect.centre,
        text,
        12,
    )


def _paint_line(scene: Scene, names: list[str], cells: list[str]) -> None:
    side = _side(names + cells) + 4
    for index, (name, text) in enumerate(zip(names, cells, strict=True)):
        line, place = divmod(index, _LINE)
        rect = Rect(side * place, 60 * line, side, 30)
        scene.label("note", rect.centre[0], rect.y - 11, name, 12)
        _cell(scene, rect, text)


def _paint_grid(
    scene: Scene, down: list[str], across: list[str], cells: Sequence[list[str]]
) -> None:
    is_lettered = len(down) * len(across) <= _LETTERED
    if not is_lettered and any(text.isdigit() for text in cells[0]):
        raise InvalidPositionError(
            f"a chart of values is legible up to {_LETTERED:,} squares; chart fewer, or the "
            "outcomes"
        )
    width = _side(across + [text for row in cells for text in row]) if is_lettered else 5
    height, every = (26, 1) if is_lettered else (5, 10)
    scene.box("N", Rect(0, 0, width * len(across), height * len(down)))
    for column, name in islice(enumerate(across), 0, None, every):
        scene.label("name", width * (column + 0.5), -12, name, 12)
    for row, texts in enumerate(cells):
        if row % every == 0:
            scene.label("name", -8, height * (row + 0.5), down[row], 12, "end")
        for column, text in enumerate(texts):
            rect = Rect(width * column, height * row, width, height)
            if is_lettered:
                _cell(scene, rect, text)
            elif text != "N":
                scene.box("P" if text == "P" else "draw", rect)
