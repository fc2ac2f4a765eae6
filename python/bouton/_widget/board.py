from collections.abc import Callable
from functools import partial
from typing import Any, Protocol

import traitlets

from .shell import Shell, source


class Session(Protocol):
    match: Any
    frame: dict[str, Any]
    on_frame: Callable[[dict[str, Any]], None]

    def receive(self, request: dict[str, Any]) -> None: ...


class BoardWidget(Shell):
    """A game to play by mouse, touch or keyboard."""

    _esm = source("shell.js", "kernel.js", "board.js")
    _css = source("shell.css", "board.css")
    _frame = traitlets.Dict().tag(sync=True)

    def __init__(self, session: Session, scale: float) -> None:
        super().__init__(session.match, scale)
        self._session = session
        session.on_frame = partial(setattr, self, "_frame")
        self._frame = session.frame
        self.on_msg(lambda _widget, request, _buffers: session.receive(request))

    @property
    def match(self) -> Any:
        """The game so far. A move made on it from Python shows on the board."""
        return self._session.match
