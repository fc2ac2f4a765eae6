"""The board of a heap game in play."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import Any

from ..._base.text import count_of
from ..._core.boards.board import Board, Clicks, Spot
from ..._native import letter
from ..._render.scene import Rect, Scene
from .board import Pins
from .position import HeapMove, HeapPosition

_ROW = 66
_IN_A_PHONE = 11
"""So many counters of a row fit in the width of a phone."""


class HeapBoard(Pins):
    """Becomes an `Alley` as soon as it is small enough to click."""

    def in_play(self) -> Board[Any]:
        if not self.is_whole():
            return self
        return Alley(self.position, {heap: (row, 0) for row, heap in enumerate(self.shown())})


class Alley(Pins):
    """Pins stay where they stand, so a row that is split holds several heaps.

    A move lists the heaps that it leaves by size, whichever end they are at. So `mirrored` says
    that the smaller one is on the right.
    """

    def __init__(
        self, position: HeapPosition, places: dict[int, tuple[int, int]], mirrored: bool = False
    ) -> None:
        """`places` has the row of each heap that is drawn, and the place of its first pin."""
        super().__init__(position)
        self.places, self.mirrored = places, mirrored
        # These depend on the rules alone, so that a click means the same all through the game.
        self.has_gaps, self.has_pins = position.rules._clicked()
        self.pitch = 52 if self.has_gaps and self.has_pins else 30

    def is_whole(self) -> bool:
        return True

    def has_moves_of_several_parts(self) -> bool:
        return self.has_pins

    def instructions(self) -> str:
        ways = ["Click a gap to split there."] if self.has_gaps else []
        if self.has_pins:
            piece = self.position.rules._piece()
            ways.append(f"Click the first and the last {piece} to take. Then confirm.")
        return " ".join(ways) or self.HOW

    def cell(self, heap: int, counter: int) -> Rect:
        row, first = self.places[heap]
        return Rect.around(self.pitch * (first + counter + 0.5), _ROW * row, 26, 30)

    def taken(self, move: Any) -> Iterator[tuple[int, int, int]]:
        heap, before, take = next(super().taken(move))
        yield heap, self.position.heaps[heap] - take - before if self.mirrored else before, take

    def clicks(self, move: Any) -> Iterator[Clicks]:
        heap, size = move.heap, self.position.heaps[move.heap]
        if move.take and not self.has_pins:
            yield (self.spot_taking(heap, size - move.take),)
            return
        for mirrored in False, True:
            yield from Alley(self.position, self.places, mirrored)._clicks_here(move)

    def _clicks_here(self, move: HeapMove) -> Iterator[Clicks]:
        heap, before, take = next(self.taken(move))
        if not take:
            gap = self.cell(heap, before).moved(-self.pitch / 2, 0)
            yield (Spot(f"the gap after {before} in heap {letter(heap)}", gap),)
            return
        ends = (self.spot_taking(heap, at)._replace(reach=()) for at in {before, before + take - 1})
        yield from permutations(ends)

    def as_clicked(self, move: HeapMove, clicks: Clicks) -> Board[Any]:
        mirror, plain = (Alley(self.position, self.places, side) for side in (True, False))
        is_mirrored = clicks in mirror._clicks_here(move) and clicks not in plain._clicks_here(move)
        return mirror if is_mirrored and (self.has_gaps or self.has_pins) else plain

    def after(self, position: HeapPosition, move: HeapMove | None) -> Board[Any]:
        if move is None:
            return Alley(position, self.places)
        moved, before, take = next(self.taken(move))
        row, first = self.places[moved]
        behind = self.position.heaps[moved] - before - take
        pieces = sorted(
            piece for piece in [(before, first), (behind, first + before + take)] if piece[0]
        )
        places = {
            heap if heap < moved else heap + len(pieces) - 1: place
            for heap, place in self.places.items()
            if heap != moved
        }
        return Alley(
            position, places | {moved + at: (row, start) for at, (_, start) in enumerate(pieces)}
        )

    def room(self) -> Rect:
        bounds = self.scene().bounds()
        return Rect(bounds.x - 4, bounds.y, bounds.width + 8, bounds.height + 20)

    def paint(self, scene: Scene, moves: Sequence[Any], reveal: bool) -> None:
        taken = {heap: (before, take) for move in moves for heap, before, take in self.taken(move)}
        radius = 7 if self.has_gaps and not self.has_pins else 10  # Gaps need room to be clicked.
        for heap in self.places:
            size = self.position.heaps[heap]
            tray = Rect.covering([self.cell(heap, 0), self.cell(heap, max(size - 1, 0))])
            scene.box("tray-edged", tray, 13)
            name = letter(heap) if size == 1 else f"{letter(heap)}: {size}"
            scene.label("name", tray.x + 4, tray.y - 10, name, 13, "start")
            if size > _IN_A_PHONE and not self.has_pins:
                # A narrow window scrolls to the right end, where the moves are.
                scene.label("name", tray.right - 4, tray.y - 10, name, 13, "end")
            if reveal:
                tag = self.tag(size, equals="=") if size < 3 else self.tag(size)
                scene.label("heap-text", tray.x + 1, tray.bottom + 8, tag, 12, "start")
            before, take = taken.get(heap, (0, 0))
            for pin in range(size):
                is_taken = before <= pin < before + take
                scene.disc("ghost" if is_taken else "counter", *self.cell(heap, pin).centre, radius)
                if is_taken:
                    scene.cross(*self.cell(heap, pin).centre, 6)
            if before and not take:
                x = self.cell(heap, before).centre[0] - self.pitch / 2
                scene.path("move", [(x, tray.y), (x, tray.bottom)])
        if hidden := len(self.position.heaps) - len(self.places):
            scene.caption([("note", f"and {count_of(hidden, 'more heap')} with no move")])
