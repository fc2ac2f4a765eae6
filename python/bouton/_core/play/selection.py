"""A move that is being put together on a board, click by click."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import Any

from ..boards.board import Board, Clicks, Spot
from ..move import Move


class Selection:
    """The clicks so far, all in one panel of the board. It holds no game, and makes no move."""

    def __init__(self, board: Board[Any], panel: int = 0, clicks: Clicks = ()) -> None:
        self.board, self.panel, self.clicks = board, panel, clicks
        self._panels = board.panels()

    @cached_property
    def move(self) -> Move | None:
        """The move that the clicks make, if they make one."""
        move = self._panels[self.panel].board.offer(self.clicks).move if self.clicks else None
        return None if move is None else self.board.move_in(self.panel, move)

    def spots(self, panel: int) -> dict[Spot, str]:
        """Where the next click can go in a panel, with words for each place."""
        if self.clicks and panel != self.panel:
            return {}
        return self._panels[panel].board.offer(self.clicks).spots

    def needs_confirming(self) -> bool:
        board = self._panels[self.panel].board
        return board.has_moves_of_several_parts() or bool(self.spots(self.panel))

    def as_clicked(self) -> Board[Any]:
        return self.board if self.move is None else self.board.as_clicked(self.move, self.clicks)

    def clicked(self, panel: int, is_hit: Callable[[Spot], bool]) -> Selection | None:
        """The selection after a click, or `None` if the click hit nothing.

        A click that cannot follow the others takes back a spot that was chosen, or else replaces
        the latest one that it can.
        """
        earlier = self.clicks if panel == self.panel else ()
        for kept in range(len(earlier), -1, -1):
            if kept < len(earlier) and is_hit(earlier[kept]):
                return self._changed(panel, earlier[:kept], kept)
            for spot in self._panels[panel].board.offer(earlier[:kept]).spots:
                if is_hit(spot):
                    return self._changed(panel, (*earlier[:kept], spot), kept)
        return None

    def _changed(self, panel: int, start: Clicks, changed_at: int) -> Selection:
        """The clicks that begin with `start`, and keep each later part that still fits."""
        board = self._panels[panel].board
        if panel != self.panel or not board.has_moves_of_several_parts():
            return Selection(self.board, panel, start)
        size = board.CLICKS_IN_A_PART
        whole = len(start) // size * size
        finished, unfinished = start[:whole], start[whole:]
        for first in range((changed_at // size + 1) * size, len(self.clicks), size):
            part = self.clicks[first : first + size]
            if len(part) == size and _can_be_clicked(board, finished + part + unfinished):
                finished += part
        return Selection(self.board, panel, finished + unfinished)


def _can_be_clicked(board: Board[Any], clicks: Clicks) -> bool:
    return all(spot in board.offer(clicks[:at]).spots for at, spot in enumerate(clicks))
