"""A board on which a move is chosen: it turns requests into frames, and knows no transport."""

from collections.abc import Callable
from contextlib import nullcontext
from itertools import islice
from typing import Any

from ..._base.errors import IllegalMoveError, NimError
from ..._base.limits import limits_of_now, quick_limits
from ..._base.text import cut
from ..boards.board import Board, Spot
from ..move import Move
from .panels import Panels
from .selection import Selection

_BUTTONS = 24
_ON_ONE_POSITION = ("click", "point", "choose", "type", "confirm")
"""The requests that mean nothing once the position has changed."""


class Session:
    """A shell passes each request to `receive`, and shows each frame that `on_frame` is given.

    A subclass says what becomes of a chosen move, and adds its own requests and its own frame.
    """

    def __init__(self, board: Board[Any]) -> None:
        self.frame: dict[str, Any] = {}
        self.on_frame: Callable[[dict[str, Any]], None] = lambda frame: None
        self.say_why: Callable[[NimError], str] = str
        """Words an error. A shell whose user cannot write Python puts its own here."""
        self._limits = limits_of_now()
        self._version = self._turn = 0
        self._played_by: dict[str, Any] = {}
        """The request that began the present turn."""
        self._panels = Panels(board)
        self._offer(board)

    def receive(self, request: dict[str, Any]) -> None:
        """Every request is answered by a frame, so that the page can tell that it was heard."""
        turn = self._turn
        try:
            with (
                self._limits(),
                quick_limits() if request.get("hurry") else nullcontext(),
            ):
                self._act(request)
            if self._turn != turn:
                self._played_by = request
        except IllegalMoveError as error:
            self._show(f"That is not a move: {error}.")
        except NimError as error:
            self._recover(self._out_of_reach(error))
        except KeyboardInterrupt:
            self._recover("That was interrupted.")
        except Exception as error:
            # Raised from a message, it would reach only the log, and the board would seem dead.
            self._recover(f"Nothing was played, since the game's function raised {error!r}.")

    def _out_of_reach(self, error: NimError) -> str:
        return f"That could not be worked out: {self.say_why(error)}."

    def _take(self, move: Move | str) -> None:
        """A move has been chosen, or typed."""
        raise NotImplementedError

    def _obey(self, action: object, request: dict[str, Any]) -> None:
        """A request that is not about choosing a move."""
        raise NotImplementedError

    def _show(self, message: str = "") -> None:
        raise NotImplementedError

    def _offer(self, board: Board[Any]) -> None:
        """Starts a choice. Moves that cannot be clicked get buttons or, if many, a box."""
        self._selection = Selection(board)
        others = list(islice(board.unclickable_moves(), _BUTTONS + 1))
        self._buttons = others if len(others) <= _BUTTONS else []
        self._example = cut(str(others[0]), 60) if len(others) > _BUTTONS else ""

    def _cancel(self) -> None:
        self._selection = Selection(self._selection.board)

    def _recover(self, message: str) -> None:
        self._cancel()
        self._show(message)

    def _act(self, request: dict[str, Any]) -> None:
        action, value = request.get("action"), request.get("value")
        if action in _ON_ONE_POSITION and request.get("turn") != self._turn:
            was_played = request == self._played_by  # It came twice, as from a slow double click.
            self._show("" if was_played else "The board had changed, so that was not played.")
        elif action == "click":
            self._click(request, lambda spot: spot.name == value)
        elif action == "point":
            self._click(request, lambda spot: spot.rect.holds(request["value"]))
        elif action == "confirm":
            self._confirm(self._selection)
        elif action == "choose" and value in range(len(self._buttons)):
            self._take(self._buttons[request["value"]])
        elif action == "type":
            self._take(str(value))
        elif action == "cancel":
            self._cancel()
            self._show()
        else:
            self._obey(action, request)

    def _click(self, request: dict[str, Any], is_hit: Callable[[Spot], bool]) -> None:
        selection = self._selection.clicked(request.get("panel", 0), is_hit)
        # A finger cannot hover to see what a move would change, so there every move waits.
        if (
            selection
            and selection.move
            and not (selection.needs_confirming() or request.get("touch"))
        ):
            self._confirm(selection)
        else:
            self._selection = selection or self._selection
            self._show()

    def _confirm(self, selection: Selection) -> None:
        if selection.move is None:
            self._show()
        else:
            self._selection = Selection(selection.as_clicked())
            self._take(selection.move)

    def _prompt(self) -> str:
        selection = self._selection
        if selection.move is not None:
            ending = "go on" if selection.spots(selection.panel) else "cancel"
            return f"Chosen: {selection.board.words(selection.move)}. Confirm, or {ending}."
        if selection.clicks:
            return f"Chosen: {selection.clicks[-1].name}. Go on, or cancel."
        return selection.board.instructions()

    def _send(self, frame: dict[str, Any]) -> None:
        """Adds to a frame what is the same on every board, and sends it."""
        selection, board = self._selection, self._selection.board
        self._version += 1
        pending = {"confirm": selection.move is not None, "cancel": bool(selection.clicks)}
        self.frame = {
            "version": self._version,
            "turn": self._turn,
            "left_out": board.left_out(),
            "choices": _labels([board.words(move) for move in self._buttons]),
            "example": self._example,
            **frame,
            "enabled": pending | frame["enabled"],
        }
        self.on_frame(self.frame)


def _labels(moves: list[str]) -> list[str]:
    """Buttons wrap, so only very long moves are cut. Numbers then tell them apart."""
    labels = [cut(move, 2000) for move in moves]
    if len(set(labels)) == len(labels):
        return labels
    return [f"{number}. {label}" for number, label in enumerate(labels, 1)]
