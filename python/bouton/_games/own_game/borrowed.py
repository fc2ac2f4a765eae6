from collections import Counter
from collections.abc import Sequence
from typing import Any

from ..._base.errors import IllegalMoveError
from ..._core.boards.board import Clicks, board_of
from ..._core.move import Move
from ..._core.position import Position
from ..._render.scene import Rect, Scene
from .clickable import OwnBoard
from .move import GameMove
from .position import GamePosition


class Borrowed(OwnBoard):
    """The picture of a built-in position. A move that looks like one of its own is clicked so."""

    MARKS_MANY = False

    def __init__(self, position: GamePosition, picture: Position[Any]) -> None:
        super().__init__(position)
        self.picture, self.lender = picture, board_of(picture)

    def describe(self) -> str:
        return self.lender.describe()

    def instructions(self) -> str:
        return self.lender.instructions() if self.clickable else ""

    def is_abbreviated(self) -> bool:
        return self.lender.is_abbreviated()

    def room(self) -> Rect:
        return self.lender.room()

    def find_clicks(self, moves: list[GameMove]) -> dict[GameMove, list[Clicks]]:
        if not self.lender.is_whole() or self.lender.has_moves_of_several_parts():
            return {}
        lent = {move: self._lent(move) for move in moves}
        uses = Counter(lent.values())
        return {
            move: list(self.lender.clicks(like))
            for move, like in lent.items()
            if like is not None and uses[like] == 1
        }

    def paint(self, scene: Scene, moves: Sequence[GameMove], reveal: bool) -> None:
        like = self._lent(moves[0]) if moves else None
        scene.place(self.lender.scene([] if like is None else [like]), 0, 0)
        if moves and like is None:
            self.show_next(scene, moves[0])

    def _lent(self, move: GameMove) -> Move | None:
        """The move of the built-in game that changes the picture in the same way."""
        after = self.board_at(move.to)
        if not isinstance(after, Borrowed):
            return None
        try:
            native = self.picture._move_leaving(after.picture)
            self.picture._native.play(native)
        except IllegalMoveError:
            return None
        like: Move = self.picture._wrap_move(native)
        return like
