from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import Any

from ..._core.move import Move
from ..nimble.board import Strip
from .position import MooreNimbleMove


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
