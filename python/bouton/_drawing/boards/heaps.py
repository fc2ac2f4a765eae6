"""Heaps, as rows of counters."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import permutations, takewhile
from typing import Any, ClassVar

from ... import MooreNimMove, Move, NimMove
from ..._native import letter
from ..._text import short
from ..board import Board, Clicks, Spot
from ..scene import Rect, Scene, text_width

ROWS, LONGEST, STUB = 16, 32, 8
PITCH, ROW = 22, 34


class Heaps(Board[Any]):
    HOW = "Click a counter to take it and all those to its right."
    GROUP_GAP: ClassVar[int] = 7
    """Counters stand in fives."""

    def taken(self, move: Any) -> Iterable[tuple[int, int, int]]:
        """For each heap that a move touches: its index, the counters before those taken, and
        how many are taken."""
        raise NotImplementedError

    def tag(self, size: int) -> str:
        """What `reveal` writes beside a heap."""
        width = max(self.position.heaps[:ROWS]).bit_length()
        return f"{size:0{width}b}" if width <= 16 else ""

    def is_whole(self) -> bool:
        heaps = self.position.heaps
        return len(heaps) <= ROWS and all(size <= LONGEST for size in heaps)

    def x(self, counter: int) -> float:
        return 16 + PITCH * counter + self.GROUP_GAP * (counter // 5)

    def cell(self, heap: int, counter: int) -> Rect:
        return Rect.around(self.x(counter), ROW * heap, PITCH, 28)

    def spot_taking(self, heap: int, left: int) -> Spot:
        last = self.cell(heap, self.position.heaps[heap] - 1)
        cell = self.cell(heap, left)
        return Spot(f"counter {left + 1} of heap {letter(heap)}", cell, Rect.covering([cell, last]))

    def paint(self, scene: Scene, moves: Sequence[Any], reveal: bool) -> None:
        heaps = self.position.heaps
        shown = heaps[:ROWS]
        taken = {heap: (a, n) for move in reversed(moves) for heap, a, n in self.taken(move)}
        names = 24 + max((text_width(short(size)) for size in shown), default=0)
        right = self.x(
            max((size if size <= LONGEST else STUB + 2 for size in shown), default=0) - 1
        )
        right = max(right, self.x(0)) + 16
        for heap, size in enumerate(shown):
            y = ROW * heap
            scene.box("tray", Rect(0, y - 14, right, 28), 14)
            scene.label("name", -names - 4, y, letter(heap), 15)
            scene.label("text", -9, y, short(size), anchor="end")
            before, take = taken.get(heap, (0, 0))
            if size <= LONGEST:
                self._row(scene, y, size, range(before, before + take), before)
            else:
                self._row(scene, y, STUB, range(0), 0)
                scene.label("name", self.x(STUB) + 9, y - 3, "…", 18)
            notes = [("heap-text", self.tag(size))] * reveal + [
                ("move-text", f"take {short(take)}")
            ] * (take > 0 and size > LONGEST)
            x = right + 10
            for role, note in (note for note in notes if note[1]):
                scene.label(role, x, y, note, anchor="start")
                x += text_width(note) + 10
        if len(heaps) > ROWS:
            scene.label(
                "note", 0, ROW * ROWS - 4, f"and {len(heaps) - ROWS:,} more heaps", 13, "start"
            )

    def _row(self, scene: Scene, y: float, size: int, gone: range, cut_at: int) -> None:
        for counter in range(size):
            scene.disc("ghost" if counter in gone else "counter", self.x(counter), y, 9)
        for counter in gone:
            scene.cross(self.x(counter), y, 6)
        if cut_at and not gone:
            x = self.x(cut_at) - PITCH / 2
            scene.path("move", [(x, y - 15), (x, y + 15)])


class NimHeaps(Heaps):
    def taken(self, move: NimMove) -> Iterator[tuple[int, int, int]]:
        yield move.heap, self.position.heaps[move.heap] - move.take, move.take

    def clicks(self, move: Any) -> Iterator[Clicks]:
        for heap, left, _ in self.taken(move):
            yield (self.spot_taking(heap, left),)


class MooreHeaps(NimHeaps):
    HOW = "Click a counter to take it and all those to its right, in up to k heaps."
    MARKS_MANY = False

    def taken(self, move: Any) -> Iterator[tuple[int, int, int]]:
        for heap, take in move.takes:
            yield from super().taken(NimMove(heap, take))

    def simple_moves(self) -> Iterable[Move]:
        moves: Iterable[Any] = super().simple_moves()
        return takewhile(lambda move: len(move.takes) == 1, moves)

    def combine(self, moves: Sequence[MooreNimMove]) -> Move:
        return MooreNimMove(take for move in moves for take in move.takes)


class Pins(Heaps):
    """The heaps of a `HeapGame`. Taking from the middle of a row splits it."""

    GROUP_GAP = 0
    MARKS_MANY = False

    @cached_property
    def splits(self) -> bool:
        return self.is_whole() and any(len(move.leave) > 1 for move in self.position.moves())

    def instructions(self) -> str:
        if not self.splits:
            return super().instructions()
        takes = {min(move.take, 1) for move in self.position.moves()}
        ways = ["Click a gap to split there.", "Click the first and the last counter to take."]
        return " ".join(ways[take] for take in sorted(takes))

    def notes(self) -> list[str]:
        return [self.position._name().removeprefix("The "), *super().notes()]

    def previews(self, move: Move) -> bool:
        return False  # The marks might show the mirror image of what was clicked.

    def tag(self, size: int) -> str:
        return "" if self.position.misere else f"g = {self.position.rules([size]).grundy}"

    def taken(self, move: Any) -> Iterator[tuple[int, int, int]]:
        yield move.heap, move.leave[0] if move.leave else 0, move.take

    def clicks(self, move: Any) -> Iterator[Clicks]:
        heap, size = move.heap, self.position.heaps[move.heap]
        if not self.splits:
            yield (self.spot_taking(heap, size - move.take),)
            return
        _, before, take = next(self.taken(move))
        for first in before, size - take - before:
            if take:
                ends = [
                    self.spot_taking(heap, at)._replace(reach=None)
                    for at in {first, first + take - 1}
                ]
                yield from permutations(ends)
            else:
                gap = Rect.around(self.x(first) - PITCH / 2, ROW * heap, 10, 32)
                yield (Spot(f"the gap after {first} in heap {letter(heap)}", gap),)
