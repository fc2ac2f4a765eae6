from typing import Any, Protocol

from .playable import Playable, Session
from .shell import source


class Playing(Session, Protocol):
    match: Any


class BoardWidget(Playable):
    """A game to play by mouse, touch or keyboard."""

    _esm = source("shell.js", "kernel.js", "sight.js", "playable.js", "board.js")
    _css = source("shell.css", "board.css")

    def __init__(self, session: Playing, scale: float) -> None:
        super().__init__(session, session.match, scale)
        self._match = session.match

    @property
    def match(self) -> Any:
        """The game so far. A move made on it from Python shows on the board."""
        return self._match
