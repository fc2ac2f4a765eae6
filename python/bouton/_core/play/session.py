"""A board that is being played: it turns clicks into frames, and knows no transport."""

from collections.abc import Callable
from itertools import islice
from typing import Any

from ..._base.errors import IllegalMoveError, NimError
from ..._base.text import cut
from ..._native import abbreviate
from ..._render import svg
from ..._render.scene import Rect
from ..boards.board import Board, Clicks, Offer, Spot
from ..declaration import board_of
from ..move import Move
from .match import Match

_BUTTONS = 24


class MatchSession:
    """A shell passes each request to `receive`, and shows each frame that `on_frame` is given."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.frame: dict[str, Any] = {}
        self.on_frame: Callable[[dict[str, Any]], None] = lambda frame: None
        self._version = 0
        self._revealed = False
        self._extent: Rect | None = None
        self._clicks: Clicks = ()
        self._offer = Offer(None, {})
        self._buttons: list[Move] = []
        self._start_turn()
        match._on_change = self._start_turn

    def receive(self, request: dict[str, Any]) -> None:
        # A request about an earlier frame is a stale or a double click.
        if request.get("version") != self._version:
            return
        try:
            self._act(request.get("action"), request.get("value"))
        except IllegalMoveError as error:
            self._show(f"That is not a move: {error}.")
        except NimError as error:
            self._recover(f"That could not be worked out: {error}.")
        except Exception as error:
            # Raised from a message, it would reach only the log, and the board would seem dead.
            self._recover(f"The game's function raised {error!r}.")

    def _recover(self, message: str) -> None:
        self._revealed, self._clicks = False, ()
        self._show(message)

    def _act(self, action: object, value: Any) -> None:
        spots = {spot.name: spot for spot in self._offer.spots}
        if action == "click" and value in spots:
            clicks = (*self._clicks, spots[value])
            offer = self._board.offer(clicks)
            if offer.spots:
                self._clicks = clicks
                self._show()
            else:
                self.match.play(offer.move)
        elif action == "confirm" and self._offer.move is not None:
            self.match.play(self._offer.move)
        elif action == "choose" and value in range(len(self._buttons)):
            self.match.play(self._buttons[value])
        elif action == "type":
            self.match.play(str(value))
        elif action == "undo":
            self.match.undo()
        elif action == "restart":
            self.match._restart()
        elif action == "hint" and self.match.winner is None:
            self._clicks = ()
            self._show(self.match._advice(), self.match.hint())
        else:
            self._revealed ^= action == "reveal"
            self._clicks = () if action == "cancel" else self._clicks
            self._show()

    def _start_turn(self) -> None:
        self._board: Board[Any] = board_of(self.match.position)
        self._clicks = ()
        self._show()

    def _show(self, message: str = "", hint: Move | None = None) -> None:
        board, match = self._board, self.match
        self._offer = board.offer(self._clicks)
        others = list(islice(board.unclickable_moves(), _BUTTONS + 1))
        self._buttons = others if len(others) <= _BUTTONS else []
        begun = self._offer.move
        secret = board.secret() if self._revealed else ""
        is_over = match.winner is not None
        notes = ", ".join(board.position._notes())
        self._version += 1
        self.frame = {
            "version": self._version,
            "board": self._draw(hint or (begun if begun and board.previews(begun) else None)),
            "status": f"{match._status()} ({notes})" if notes and not is_over else match._status(),
            "message": abbreviate(message or self._prompt()),
            "secret": secret,
            "last": self._last_move(),
            "choices": [cut(str(move), 60) for move in self._buttons],
            "example": cut(str(others[0]), 60) if len(others) > _BUTTONS else "",
            "enabled": {
                "confirm": self._offer.move is not None,
                "cancel": bool(self._clicks),
                "hint": not is_over,
                "undo": match._native.undone() is not None,
                "restart": match._native.undone() is not None,
                "reveal": True,
            },
        }
        self.on_frame(self.frame)

    def _prompt(self) -> str:
        if self.match.winner is not None:
            return ""
        if self._offer.move is not None:
            return f"So far: {self._offer.move}. Confirm, or go on."
        return self._board.instructions()

    def _draw(self, marked: Move | None) -> str:
        scene = self._board.scene([] if marked is None else [marked], self._revealed)
        # The frame only grows, so that nothing jumps from under the pointer.
        self._extent = Rect.covering([scene.frame(), self._extent or scene.frame()])
        chosen = (
            f'<rect class="chosen" {self._geometry(spot, spot.rect)}/>' for spot in self._clicks
        )
        targets = (self._target(spot, words) for spot, words in self._offer.spots.items())
        position = self._board.position
        return svg.render(
            scene, f"{position._name()}\n{position}", self._extent, "".join([*chosen, *targets])
        )

    def _geometry(self, spot: Spot, rect: Rect) -> str:
        return f'{svg.geometry(self._board.locate(spot, rect).grown(-1))} rx="7"'

    def _target(self, spot: Spot, words: str) -> str:
        return (
            f'<g class="target" role="button" tabindex="-1" data-spot="{svg.escape(spot.name)}" '
            f'aria-label="{svg.escape(words)}"><title>{svg.escape(words)}</title>'
            f'<rect class="reach" {self._geometry(spot, spot.reach or spot.rect)}/>'
            f'<rect class="spot" {self._geometry(spot, spot.rect)}/></g>'
        )

    def _last_move(self) -> dict[str, str] | None:
        match = self.match
        if not match.history:
            return None
        move, before = match.history[-1], match._start._descendant(match._native.position(1))
        by_computer = match._opponent != "human" and match._native.to_move() == "you"
        return {
            "text": abbreviate(f"{'The computer played' if by_computer else 'Last move'}: {move}."),
            "picture": board_of(before).sketch(move)._image(scale=0.6),
        }
