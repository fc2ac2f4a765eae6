from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Any

from .._base.text import short
from .._native import letter
from .._render.scene import Point, Rect, Scene
from .boards.board import Board, Clicks, Offer, Spot
from .declaration import board_of
from .move import Move
from .sum_move import SumMove

PARTS, SHAPES, LINE, GAP, PAD = 8, 1200, 860, 38, 12


class SideBySide(Board[Any]):
    """The parts of a sum, each in a frame."""

    MARKS_MANY = False

    def __init__(self, position: Any) -> None:
        super().__init__(position)
        boards = [board_of(part) for part in position.parts[:PARTS]]
        totals = accumulate(len(board.scene().shapes) for board in boards)
        self.boards = boards[: max(1, sum(total <= SHAPES for total in totals))]
        self.offsets: list[Point] = [(0, 0)] * len(self.boards)
        """Where each part was last painted."""

    def is_whole(self) -> bool:
        return len(self.position.parts) == len(self.boards) and all(
            board.is_whole() for board in self.boards
        )

    def instructions(self) -> str:
        told = [(letter(part), board.instructions()) for part, board in enumerate(self.boards)]
        return " ".join(f"{name}: {how}" for name, how in told if how)

    def previews(self, move: SumMove) -> bool:
        return self.boards[move.part].previews(move.move)

    def unclickable_moves(self) -> Iterator[Move]:
        for index, part in enumerate(self.position.parts):
            moves = (
                self.boards[index].unclickable_moves() if index < len(self.boards) else part.moves()
            )
            yield from (SumMove(index, move) for move in moves)

    def offer(self, clicks: Clicks) -> Offer:
        move = None
        spots: dict[Spot, str] = {}
        for part, board in enumerate(self.boards):
            prefix = f"in part {letter(part)}, "
            if clicks and not clicks[0].name.startswith(prefix):
                continue
            own = board.offer(
                tuple(click._replace(name=click.name.removeprefix(prefix)) for click in clicks)
            )
            move = None if own.move is None else SumMove(part, own.move)
            spots |= {
                spot._replace(name=prefix + spot.name): prefix + words
                for spot, words in own.spots.items()
            }
        return Offer(move, spots)

    def locate(self, spot: Spot, rect: Rect) -> Rect:
        part = next(
            part for part in range(PARTS) if spot.name.startswith(f"in part {letter(part)},")
        )
        return rect.moved(*self.offsets[part])

    def paint(self, scene: Scene, moves: Sequence[SumMove], reveal: bool) -> None:
        x = top = bottom = 0.0
        for part, board in enumerate(self.boards):
            inner = board.scene([move.move for move in moves if move.part == part], reveal)
            if notes := board.position._notes():
                inner.caption([("note", ", ".join(notes))])
            value = board.position._cheap_grundy() if reveal and not self.position.misere else None
            inner.caption([] if value is None else [("heap-text", f"value {short(value)}")])
            bounds = inner.bounds()
            width = max(bounds.width, 50) + 2 * PAD
            if x and x + width > LINE:
                x, top = GAP, bottom + 16
            frame = Rect(x, top + 22, width, bounds.height + 2 * PAD)
            if part:
                scene.label("name", x - GAP / 2, frame.y + 26, "+", 24)
            scene.label("name", x + 2, top + 8, f"part {letter(part)}", anchor="start")
            scene.box("rim", frame, 8)
            self.offsets[part] = frame.x + PAD - bounds.x, frame.y + PAD - bounds.y
            scene.place(inner, *self.offsets[part])
            x, bottom = frame.right + GAP, max(bottom, frame.bottom)
        if hidden := len(self.position.parts) - len(self.boards):
            scene.caption([("note", f"and {hidden:,} more parts")])
