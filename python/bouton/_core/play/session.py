"""A match that is being played on a board."""

from typing import Any

from ..._native import abbreviate
from ..boards.board import board_of
from ..declaration import captions_of
from ..move import Move
from .choosing import Session
from .match import Match


class MatchSession(Session):
    def __init__(self, match: Match) -> None:
        self.match = match
        self._revealed = False
        self._hint: Move | None = None
        self._moves: list[Move] = []
        self._boards = [board_of(match._start).in_play()]
        """The board at the start, and after each of the moves."""
        super().__init__(self._boards[0])
        self._start_turn()
        match._on_change = self._start_turn

    def _recover(self, message: str) -> None:
        self._revealed = False
        super()._recover(message)

    def _take(self, move: Move | str) -> None:
        self._boards[-1] = self._selection.board
        self.match.play(move)

    def _obey(self, action: object, request: dict[str, Any]) -> None:
        if action == "undo":
            self.match.undo()
        elif action == "restart":
            self.match._restart()
        elif action == "hint" and self.match.winner is None:
            self._hint = self.match.hint()
            self._advice = self.match._advice(self._boards[-1].words)
            self._cancel()
            self._show(announce=self._advice)
        elif action == "reveal":
            self._revealed = not self._revealed
            self._show(announce=self._secret())
        else:
            self._show()

    def _start_turn(self) -> None:
        # Each change either takes moves back or adds some.
        length = self.match._native.length()
        del self._moves[length:], self._boards[length + 1 :]
        for move in self.match._moves_after(len(self._moves)):
            self._moves.append(move)
            position = self.match._position_after(len(self._moves))
            self._boards.append(self._boards[-1].after(position, move))
        self._turn += 1
        self._offer(self._boards[-1])
        self._hint, self._advice = None, ""
        self._last = self._last_moves()
        now = f"Now {self._boards[-1].describe()}."
        self._show(announce=" ".join([*self._last["lines"], now, self.match._status()]))

    def _show(self, message: str = "", announce: str = "") -> None:
        match, start, selection = self.match, self.match._start, self._selection
        message = abbreviate(message or self._prompt())
        can_undo, captions = match._can_undo(), captions_of(start)
        frame = {
            "name": f"{start._name()}.",
            "goal": captions.goal(),
            "rules": start._rules(),
            "status": match._status(),
            "panels": self._panels.draw(selection, self._hint, self._revealed),
            "message": message,
            "hint": abbreviate(self._advice),
            "secret": self._secret(),
            "switch": f"Show {captions.secret_name()}",
            "announcement": abbreviate(announce or message),
            "last": self._last,
            "enabled": {
                "hint": match.winner is None,
                "undo": can_undo,
                "restart": can_undo,
                "reveal": True,
            },
        }
        self._send(frame)

    def _secret(self) -> str:
        return self._boards[-1].secret() if self._revealed else ""

    def _prompt(self) -> str:
        return super()._prompt() if self.match.winner is None else ""

    def _last_moves(self) -> dict[str, Any]:
        """Words for the last move of each player, and a picture of the later one."""
        first = max(0, len(self._moves) - 2)
        lines = [
            abbreviate(f"{self.match._mover(at)} played: {self._boards[at].words(move)}.")
            for at, move in enumerate(self._moves[first:], first)
        ]
        if not lines:
            return {"lines": [], "picture": ""}
        before = self._boards[-2]
        # Of a sum, only the part that was moved in.
        index, move = before.panel_of(self._moves[-1])
        sketches = [panel.board.sketch(move) for panel in before.panels()[index : index + 1]]
        return {"lines": lines, "picture": "".join(sketch._image() for sketch in sketches)}
