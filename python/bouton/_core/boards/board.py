"""What every game's drawing shares: captions, and turning clicks into moves."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeAlias, TypeVar

from ..._base.text import cut
from ..._native import abbreviate
from ..._render.figure import Figure
from ..._render.scene import Rect, Scene
from ..base_position import BasePosition
from ..move import Move

P = TypeVar("P", bound=BasePosition[Any], covariant=True)


class Spot(NamedTuple):
    """A place to click."""

    name: str
    rect: Rect
    reach: Rect | None = None
    """What a click here would take, where that is more than the spot."""


Clicks: TypeAlias = tuple[Spot, ...]


class Offer(NamedTuple):
    """What some clicks have built so far, and where the next can go, with words for each."""

    move: Move | None
    spots: dict[Spot, str]


class Board(Generic[P]):
    """The drawing of one position. A game supplies `paint` and, to be clicked, `clicks`."""

    HOW: ClassVar[str] = ""
    """How to make a move by clicking."""
    MARKS_MANY: ClassVar[bool] = True
    """Whether several moves can be marked at once without being taken for one."""

    def __init__(self, position: P) -> None:
        self.position = position

    def paint(self, scene: Scene, moves: Sequence[Any], reveal: bool) -> None:
        """Draw the position with `moves` marked and, if `reveal`, the heaps that it hides."""
        raise NotImplementedError

    def is_whole(self) -> bool:
        """Whether nothing is abbreviated, so that every move can be clicked."""
        return False

    def clicks(self, move: Any) -> Iterable[Clicks]:
        """The ways to click one of the `simple_moves`."""
        return ()

    def simple_moves(self) -> Iterable[Move]:
        return self.position.moves() if self.is_whole() else ()

    def combine(self, moves: Sequence[Any]) -> Move | None:
        """The move that is several simple ones at once, in a game that has such moves."""
        return None

    def previews(self, move: Any) -> bool:
        """Whether to mark a move while it is being built."""
        return True

    def unclickable_moves(self) -> Iterable[Move]:
        return () if self.is_whole() else self.position.moves()

    def locate(self, spot: Spot, rect: Rect) -> Rect:
        """Where a rectangle of a spot lies in the scene that was last drawn."""
        return rect

    def instructions(self) -> str:
        return self.HOW if self.is_whole() else ""

    def offer(self, clicks: Clicks) -> Offer:
        """Legality is asked of the position, so no drawing knows a rule."""
        ways = {way: move for move in self.simple_moves() for way in self.clicks(move)}
        made: list[Move] = []
        while way := max((w for w in ways if w == clicks[: len(w)]), key=len, default=()):
            if self.combine([ways[way]]) is None:
                return Offer(ways[way], self._next(ways, clicks, []))
            made.append(ways[way])
            clicks = clicks[len(way) :]
        return Offer(self.combine(made) if made else None, self._next(ways, clicks, made))

    def _next(self, ways: dict[Clicks, Move], begun: Clicks, made: list[Move]) -> dict[Spot, str]:
        legal, spots = self.position.moves(), {}
        for way, move in ways.items():
            if (
                len(way) > len(begun)
                and way[: len(begun)] == begun
                and (not made or self.combine([*made, move]) in legal)
            ):
                spot = way[len(begun)]
                spots[spot] = (
                    str(move) if len(way) == len(begun) + 1 and spot not in spots else spot.name
                )
        return spots

    def scene(self, moves: Sequence[Move] = (), reveal: bool = False) -> Scene:
        scene = Scene()
        self.paint(scene, moves if self.MARKS_MANY else moves[:1], reveal)
        if not scene.shapes:
            scene.label("note", 0, 0, "nothing is left", anchor="start")
        return scene

    def is_abbreviated(self) -> bool:
        """Whether the picture leaves out some of the position."""
        return not self.is_whole()

    def secret(self) -> str:
        """The number that decides the position, and what it means."""
        verdict = {"P": "a P-position", "N": "an N-position", "draw": "a draw"}[
            self.position.outcome
        ]
        deciding = self.position._deciding_number()
        return verdict if deciding is None else f"{deciding}: {verdict}"

    def figure(self, move: Move | None = None, reveal: bool = False) -> Figure:
        """The board with its captions, which name the move."""
        marked, lines = ([], []) if move is None else ([move], [("move-text", str(move))])
        if reveal:
            heading, wins, _ = self.position.winning_moves()._summary()
            marked = marked or wins[:6]
            lines += [("heap-text", self.secret()), ("text", f"{heading}:" if wins else heading)]
            lines += [("text", f"– {win}") for win in wins[:6]]
            if len(wins) > 6:
                lines.append(("text", "…"))
        return self._captioned(self.scene(marked, reveal), lines, [text for _, text in lines])

    def sketch(self, move: Move) -> Figure:
        """A picture of a move whose words stand beside it."""
        return self._captioned(self.scene([move]), [], [str(move)])

    def _captioned(self, scene: Scene, lines: list[tuple[str, str]], said: list[str]) -> Figure:
        if notes := self.position._notes():
            lines = [("note", ", ".join(notes)), *lines]
        scene.caption(wrapped(lines, max(48, int(scene.bounds().width / 8))))
        description = [self.position._name(), cut(str(self.position), 3000), *map(abbreviate, said)]
        return Figure(scene, "\n".join(description))


def wrapped(lines: Iterable[tuple[str, str]], width: int) -> Iterator[tuple[str, str]]:
    for role, text in lines:
        brief = re.sub(r"(\d{6})\d{13,}(\d{6})", r"\1…\2", abbreviate(text))
        for line in textwrap.wrap(brief, width, max_lines=4, placeholder=" …"):
            yield role, line


def axis(numbers: range, wanted: Iterable[int], most: int) -> list[int | None]:
    """All the `numbers` if they are few; otherwise the ends and the first few that are `wanted`,
    with `None` for each stretch that is left out."""
    if not numbers[most:]:
        return list(numbers)
    kept = {numbers[0], numbers[-1]}
    for number in wanted:
        if len(kept) >= most // 2:
            break
        kept.add(number)
    cells: list[int | None] = []
    for number in sorted(kept):
        cells += [number] if number - 1 in kept or not cells else [None, number]
    return cells
