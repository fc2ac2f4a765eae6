"""A few shapes, each with a role rather than a colour. Units are pixels, and y points down."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, TypeAlias

from .style import STYLES

Point: TypeAlias = tuple[float, float]
Anchor: TypeAlias = Literal["start", "middle", "end"]

MARGIN = 14


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float | None = None) -> Rect:
        height = width if height is None else height
        return cls(x - width / 2, y - height / 2, width, height)

    @classmethod
    def covering(cls, rects: Iterable[Rect]) -> Rect:
        edges = [(r.x, r.y, r.right, r.bottom) for r in rects] or [(0, 0, 0, 0)]
        lefts, tops, rights, bottoms = zip(*edges, strict=True)
        return cls(min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops))

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def grown(self, by: float) -> Rect:
        return Rect(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def moved(self, dx: float, dy: float) -> Rect:
        return Rect(self.x + dx, self.y + dy, self.width, self.height)

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] <= self.right and self.y <= point[1] <= self.bottom


class Box(NamedTuple):
    role: str
    rect: Rect
    corner: float = 0


class Disc(NamedTuple):
    role: str
    rect: Rect


class Path(NamedTuple):
    """Straight pieces through points that are measured from the corner of `rect`."""

    role: str
    rect: Rect
    points: tuple[Point, ...]

    def absolute(self) -> list[Point]:
        return [(self.rect.x + x, self.rect.y + y) for x, y in self.points]


class Label(NamedTuple):
    role: str
    rect: Rect
    text: str
    size: float
    anchor: Anchor

    @property
    def origin(self) -> Point:
        """On the baseline."""
        across = {"start": 0, "middle": 0.5, "end": 1}[self.anchor]
        return self.rect.x + across * self.rect.width, self.rect.centre[1] + 0.35 * self.size


Shape: TypeAlias = Box | Disc | Path | Label


def text_width(text: str, size: float = 14) -> float:
    """A generous guess, since the font is the reader's."""
    return size * sum(map(_ems, text))


def _ems(character: str) -> float:
    if character in " .,:;'()il":
        return 0.36
    if character in "MWmw…" or character > "⹿":
        return 1
    return 0.78 if character.isupper() else 0.64


def curve(start: Point, end: Point, bow: float = 0) -> list[Point]:
    """A line whose middle stands `bow` to the right of the way from `start` to `end`."""
    if not bow:
        return [start, end]
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    lift = 4 * bow / (math.hypot(dx, dy) or 1)
    steps = (step / 20 for step in range(21))
    return [
        (x + t * dx - t * (1 - t) * lift * dy, y + t * dy + t * (1 - t) * lift * dx) for t in steps
    ]


class Scene:
    def __init__(self) -> None:
        self.shapes: list[Shape] = []

    def bounds(self) -> Rect:
        return Rect.covering(shape.rect for shape in self.shapes)

    def frame(self) -> Rect:
        return self.bounds().grown(MARGIN)

    def place(self, other: Scene, dx: float, dy: float) -> None:
        self.shapes += [shape._replace(rect=shape.rect.moved(dx, dy)) for shape in other.shapes]

    def box(self, role: str, rect: Rect, corner: float = 0) -> None:
        self.shapes.append(Box(role, rect, corner))

    def disc(self, role: str, x: float, y: float, radius: float) -> None:
        self.shapes.append(Disc(role, Rect.around(x, y, 2 * radius)))

    def path(self, role: str, points: Sequence[Point]) -> None:
        rect = Rect.covering(Rect(x, y, 0, 0) for x, y in points)
        self.shapes.append(Path(role, rect, tuple((x - rect.x, y - rect.y) for x, y in points)))

    def label(
        self, role: str, x: float, y: float, text: str, size: float = 14, anchor: Anchor = "middle"
    ) -> None:
        width = text_width(text, size) * (1.12 if STYLES[role].bold else 1)
        left = x - width * {"start": 0, "middle": 0.5, "end": 1}[anchor]
        self.shapes.append(
            Label(role, Rect(left, y - 0.6 * size, width, 1.2 * size), text, size, anchor)
        )

    def arrow(self, points: Sequence[Point], role: str = "move", head: float = 10) -> None:
        *shaft, tip = points
        while len(shaft) > 1 and math.dist(shaft[-1], tip) < head:
            shaft.pop()
        length = math.dist(shaft[-1], tip) or 1
        dx, dy = (head * (tip[axis] - shaft[-1][axis]) / length for axis in (0, 1))
        x, y = tip[0] - dx, tip[1] - dy
        self.path(role, [*shaft, (x, y)])
        self.path(
            f"{role}-head", [tip, (x - 0.45 * dy, y + 0.45 * dx), (x + 0.45 * dy, y - 0.45 * dx)]
        )

    def cross(self, x: float, y: float, reach: float = 7) -> None:
        for slope in (1, -1):
            self.path("move", [(x - reach, y - slope * reach), (x + reach, y + slope * reach)])

    def caption(self, lines: Iterable[tuple[str, str]]) -> None:
        """Writes lines, each with its role, under all that is there."""
        bounds = self.bounds()
        for number, (role, line) in enumerate(lines):
            self.label(role, bounds.x, bounds.bottom + 20 + 19 * number, line, 13, "start")
