"""What the boards of one's own game share."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

from ..._core.boards.board import Board, Clicks, board_of
from ..._render.scene import Scene
from .move import GameMove
from .position import GamePosition
from .states import parts_of

_MOST_CLICKED = 400
"""With more moves than this, working out where each is clicked would be slow."""
_MOST_SHOWN = 4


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

    def stays_in_place(self, move: GameMove) -> bool:
        return False

    def board_at(self, state: Any) -> "OwnBoard":
        board = board_of(self.position.rules(state, misere=self.position.misere))
        assert isinstance(board, OwnBoard)
        return board

    def show_next(self, scene: Scene, move: GameMove) -> None:
        """For a move that cannot be marked: an arrow, and under it what the move leaves."""
        now, parts = scene.bounds(), parts_of(move.to)
        scene.arrow([(now.x + 16, now.bottom + 8), (now.x + 16, now.bottom + 36)])
        for part in parts[:_MOST_SHOWN]:
            after = self.board_at(part).scene()
            corner = after.bounds()
            scene.place(after, now.x - corner.x, scene.bounds().bottom + 8 - corner.y)
        if not 0 < len(parts) <= _MOST_SHOWN:
            scene.caption([("note", "and more parts" if parts else "nothing is left")])
