from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import Any

from ..._base.text import count_of
from ..._core.move import Move
from ..nimble.board import Strip
from .position import MooreNimbleMove


class MooreStrip(Strip):
    MARKS_MANY = False
    CLICKS_IN_A_PART = 2

    def instructions(self) -> str:
        most = count_of(self.position.k, "coin")
        return (
            f"Click a coin, and then the square that it goes to, for up to {most}. Then confirm."
            if self.is_whole()
            else ""
        )

    def has_moves_of_several_parts(self) -> bool:
        return True

    def slides(self, move: MooreNimbleMove) -> Sequence[tuple[int, int]]:
        return move.slides

    def simple_moves(self) -> Iterable[Move]:
        moves: Iterable[Any] = super().simple_moves()
        return takewhile(lambda move: len(move.slides) == 1, moves)

    def combine(self, moves: Sequence[MooreNimbleMove]) -> Move:
        return MooreNimbleMove(slide for move in moves for slide in move.slides)
