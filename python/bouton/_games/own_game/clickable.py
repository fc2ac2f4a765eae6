"""What the boards of one's own game share."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

from ..._core.boards.board import Board, Clicks
from ..._core.declaration import board_of
from ..._render.scene import Scene
from .move import GameMove
from .position import GamePosition

_MOST_CLICKED = 400
"""With more moves than this, working out where each is clicked would be slow."""


class OwnBoard(Board[GamePosition]):
    """A board on which only some moves may be clickable. The others get buttons."""

    LEGEND = ""

    def find_clicks(self, moves: list[GameMove]) -> dict[GameMove, list[Clicks]]:
        return {}

    @cached_property
    def clickable(self) -> dict[GameMove, list[Clicks]]:
        moves = list(self.position.moves()[: _MOST_CLICKED + 1])
        found = self.find_clicks(moves) if len(moves) <= _MOST_CLICKED else {}
        return {move: ways for move, ways in found.items() if ways}

    def is_whole(self) -> bool:
        return True

    def is_abbreviated(self) -> bool:
        return False

    def clicks(self, move: GameMove) -> Iterable[Clicks]:
        return self.clickable.get(move, ())

    def simple_moves(self) -> Iterable[GameMove]:
        return self.clickable

    def unclickable_moves(self) -> Iterable[GameMove]:
        return (move for move in self.position.moves() if move not in self.clickable)

    def instructions(self) -> str:
        return self.HOW if self.clickable else ""

    def after(self, position: Any, move: Any) -> Board[Any]:
        return board_of(position)

    def board_at(self, state: Any) -> "OwnBoard":
        board = board_of(self.position.rules(state, misere=self.position.misere))
        assert isinstance(board, OwnBoard)
        return board

    def show_next(self, scene: Scene, move: GameMove) -> None:
        """For a move that cannot be marked: an arrow, and the picture after it."""
        now, after = scene.bounds(), self.board_at(move.to).scene()
        then, middle = after.bounds(), now.centre[1]
        scene.arrow([(now.right + 10, middle), (now.right + 46, middle)])
        scene.place(after, now.right + 56 - then.x, middle - then.centre[1])
