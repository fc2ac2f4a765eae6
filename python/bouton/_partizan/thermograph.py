"""The thermograph of a value. As in the books, greater values lie to the left."""

from collections.abc import Callable, Iterable
from fractions import Fraction

from .._base.text import first_few, short
from .._native import Value
from .._render.figure import Figure
from .._render.scene import Scene, text_width

_TALLEST, _WIDEST, _NARROWEST, _MAST, _BESIDE = 170, 220, 110, 44, 30


def draw_thermograph(value: Value) -> Figure:
    mean, temperature, left_wall, right_wall = value.thermograph()
    left_stop, right_stop, top = left_wall[0][1], right_wall[0][1], left_wall[-1][0]
    width = left_stop - right_stop
    # Both axes have one scale, so that the walls slant at 45°, unless that leaves too thin a spike.
    up = min(_TALLEST / top, _WIDEST / width) if width else Fraction(0)
    across = max(up, _NARROWEST / width) if width else up

    def x(stop: Fraction) -> float:
        return float((left_stop - stop) * across)

    def y(tax: Fraction) -> float:
        return float(-tax * up)

    scene, corners = Scene(), left_wall + right_wall
    stop_room = text_width(max(map(_number, (left_stop, mean, right_stop)), key=len), 13)
    axis, end = -max(_BESIDE, stop_room / 2), x(right_stop) + _BESIDE
    scene.arrow([(axis, 0), (axis, y(top) - _MAST)], "edge", 8)
    scene.label("note", axis, y(top) - _MAST - 12, "cooled by", 13)
    scene.path("edge", [(axis, 0), (end, 0)])

    taxes = [top, Fraction(0), *(tax for tax, _ in corners)]
    for tax in _spaced(taxes, y, lambda _: 16):
        scene.path("edge", [(axis - 4, y(tax)), (axis, y(tax))])
        scene.label("text", axis - 8, y(tax), _number(tax), 13, "end")
    stops = [left_stop, right_stop, mean, *(stop for _, stop in corners)]
    for stop in _spaced(stops, x, lambda stop: text_width(_number(stop), 13) + 6):
        scene.path("edge", [(x(stop), 0), (x(stop), 4)])
        scene.label("text", x(stop), 16, _number(stop), 13)

    notes = [("name", f"Mean {_number(mean)}, temperature {_number(temperature)}")]
    if width:
        scene.path("rim", [(axis, y(top)), (x(mean), y(top))])
        scene.path("left", [(x(stop), y(tax)) for tax, stop in left_wall])
        scene.path("right", [(x(stop), y(tax)) for tax, stop in right_wall])
        notes += [
            ("left-text", "The solid wall is Left's stop."),
            ("right-text", "The dashed wall is Right's stop."),
        ]
    scene.arrow([(x(mean), y(top)), (x(mean), y(top) - _MAST)], "mast")
    scene.caption([*notes, ("note", "Greater values lie to the left.")])

    lines = [f"The thermograph of {value.text(60)}", f"{notes[0][1]}."]
    for player, wall in ("Left", left_wall), ("Right", right_wall):
        points = [f"{_number(stop)} at {_number(tax)}" for tax, stop in wall]
        lines.append(f"{player}'s stop, by how much the game is cooled: {first_few(points, 12)}.")
    return Figure(scene, "\n".join(lines))


def _spaced(
    marks: Iterable[Fraction],
    place: Callable[[Fraction], float],
    room: Callable[[Fraction], float],
) -> list[Fraction]:
    """The marks whose labels are clear of those before them."""
    kept: list[Fraction] = []
    for mark in marks:
        if all(abs(place(mark) - place(other)) >= (room(mark) + room(other)) / 2 for other in kept):
            kept.append(mark)
    return kept


def _number(number: Fraction) -> str:
    size = short(abs(number.numerator))
    if number.denominator > 1:
        size += f"/{short(number.denominator)}"
    return f"−{size}" if number < 0 else size
