"""The anywidget shell. It carries a session's frames to the browser and the clicks back."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, Protocol

import anywidget
import traitlets


class Session(Protocol):
    match: Any
    frame: dict[str, Any]
    on_frame: Callable[[dict[str, Any]], None]

    def receive(self, request: dict[str, Any]) -> None: ...


class Widget(anywidget.AnyWidget):
    """A game to play by mouse or keyboard. Its `match` is the same game, seen from Python."""

    _esm = (Path(__file__).parent / "board.js").read_text("utf-8")
    _css = (Path(__file__).parent / "board.css").read_text("utf-8")
    _frame = traitlets.Dict().tag(sync=True)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        session.on_frame = partial(setattr, self, "_frame")
        self._frame = session.frame
        self.on_msg(lambda _widget, request, _buffers: session.receive(request))

    @property
    def match(self) -> Any:
        """The game so far. A move made on it from Python shows on the board."""
        return self._session.match

    def __repr__(self) -> str:
        return repr(self.match)
