"""A board that is being played: it turns requests into frames, and knows no transport."""

from collections.abc import Callable
from itertools import islice
from typing import Any

from ..._base.errors import IllegalMoveError, NimError
from ..._base.limits import LIMITS, limits
from ..._base.text import cut
from ..._native import abbreviate
from ..boards.board import Spot
from ..declaration import board_of
from ..move import Move
from .match import Match
from .panels import Panels
from .selection import Selection

_BUTTONS = 24
_ON_ONE_POSITION = ("click", "point", "choose", "type", "confirm")
"""The requests that mean nothing once the position has changed."""


class MatchSession:
    """A shell passes each request to `receive`, and shows each frame that `on_frame` is given."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.frame: dict[str, Any] = {}
        self.on_frame: Callable[[dict[str, Any]], None] = lambda frame: None
        self._limits = LIMITS.get()
        self._version = self._turn = 0
        self._revealed = False
        self._hint: Move | None = None
        self._buttons: list[Move] = []
        self._moves: list[Move] = []
        self._boards = [board_of(match._start).in_play()]
        """The board at the start, and after each of the moves."""
        self._panels = Panels(self._boards[0])
        self._start_turn()
        match._on_change = self._start_turn

    def receive(self, request: dict[str, Any]) -> None:
        """Every request is answered by a frame, so that the page can tell that it was heard."""
        # Requests arrive outside the `with limits(...)` in which the board was made.
        positions, moves, heaps = self._limits
        try:
            with limits(positions=positions, moves=moves, heaps=heaps):
                self._act(request)
        except IllegalMoveError as error:
            self._show(f"That is not a move: {error}.")
        except NimError as error:
            self._recover(f"That could not be worked out: {error}.")
        except KeyboardInterrupt:
            self._recover("That was interrupted.")
        except Exception as error:
            # Raised from a message, it would reach only the log, and the board would seem dead.
            self._recover(f"The game's function raised {error!r}.")

    def _recover(self, message: str) -> None:
        self._revealed, self._selection = False, Selection(self._boards[-1])
        self._show(message)

    def _act(self, request: dict[str, Any]) -> None:
        action, value = request.get("action"), request.get("value")
        if action in _ON_ONE_POSITION and request.get("turn") != self._turn:
            is_double = request.get("repeat")
            self._show("" if is_double else "The board had changed, so that was not played.")
        elif action == "click":
            self._click(request, lambda spot: spot.name == value)
        elif action == "point":
            self._click(request, lambda spot: spot.rect.holds(request["value"]))
        elif action == "confirm" and self._selection.move is not None:
            self._play(self._selection)
        elif action == "choose" and value in range(len(self._buttons)):
            self.match.play(self._buttons[request["value"]])
        elif action == "type":
            self.match.play(str(value))
        elif action == "undo":
            self.match.undo()
        elif action == "restart":
            self.match._restart()
        elif action == "hint" and self.match.winner is None:
            self._hint = self.match.hint()
            self._advice = self.match._advice(self._boards[-1].words)
            self._selection = Selection(self._boards[-1])
            self._show(announce=self._advice)
        elif action == "reveal":
            self._revealed = not self._revealed
            self._show(announce=self._secret())
        else:
            if action == "cancel":
                self._selection = Selection(self._boards[-1])
            self._show()

    def _click(self, request: dict[str, Any], is_hit: Callable[[Spot], bool]) -> None:
        selection = self._selection.clicked(request.get("panel", 0), is_hit)
        # A finger cannot hover to see what a move would change, so there every move waits.
        if (
            selection
            and selection.move
            and not (selection.needs_confirming() or request.get("touch"))
        ):
            self._play(selection)
        else:
            self._selection = selection or self._selection
            self._show()

    def _play(self, selection: Selection) -> None:
        self._boards[-1] = selection.as_clicked()
        self.match.play(selection.move)

    def _start_turn(self) -> None:
        history = self.match.history
        while self._moves != list(history[: len(self._moves)]):
            del self._moves[-1], self._boards[-1]
        for move in history[len(self._moves) :]:
            self._moves.append(move)
            position = self.match._position_after(len(self._moves))
            self._boards.append(self._boards[-1].after(position, move))
        self._turn += 1
        self._selection = Selection(self._boards[-1])
        self._hint, self._advice = None, ""
        others = list(islice(self._boards[-1].unclickable_moves(), _BUTTONS + 1))
        self._buttons = others if len(others) <= _BUTTONS else []
        self._example = cut(str(others[0]), 60) if len(others) > _BUTTONS else ""
        self._last = self._last_moves()
        now = f"Now {self._boards[-1].describe()}."
        self._show(announce=" ".join([*self._last["lines"], now, self.match._status()]))

    def _show(self, message: str = "", announce: str = "") -> None:
        match, start, selection = self.match, self.match._start, self._selection
        message = abbreviate(message or self._prompt())
        can_undo = match._native.undone() is not None
        self._version += 1
        self.frame = {
            "version": self._version,
            "turn": self._turn,
            "name": f"{start._name()}.",
            "goal": start._goal(start._LAST_MOVE),
            "rules": start._rules(),
            "status": match._status(),
            "panels": self._panels.draw(selection, self._hint, self._revealed),
            "left_out": self._boards[-1].left_out(),
            "message": message,
            "hint": abbreviate(self._advice),
            "secret": self._secret(),
            "switch": f"Show {start._secret_name()}",
            "announcement": abbreviate(announce or message),
            "last": self._last,
            "choices": _labels([self._boards[-1].words(move) for move in self._buttons]),
            "example": self._example,
            "enabled": {
                "confirm": selection.move is not None,
                "cancel": bool(selection.clicks),
                "hint": match.winner is None,
                "undo": can_undo,
                "restart": can_undo,
                "reveal": True,
            },
        }
        self.on_frame(self.frame)

    def _secret(self) -> str:
        return self._boards[-1].secret() if self._revealed else ""

    def _prompt(self) -> str:
        board, selection = self._boards[-1], self._selection
        if self.match.winner is not None:
            return ""
        if selection.move is not None:
            ending = (
                "Confirm, or go on." if selection.spots(selection.panel) else "Confirm, or cancel."
            )
            return f"Chosen: {board.words(selection.move)}. {ending}"
        if selection.clicks:
            return f"Chosen: {selection.clicks[-1].name}. Go on, or cancel."
        return board.instructions()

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


def _labels(moves: list[str]) -> list[str]:
    """Buttons wrap, so only very long moves are cut. Numbers then tell them apart."""
    labels = [cut(move, 2000) for move in moves]
    if len(set(labels)) == len(labels):
        return labels
    return [f"{number}. {label}" for number, label in enumerate(labels, 1)]
