"""A widget that shows the frames of a session, and passes requests back to it."""

from collections.abc import Callable
from functools import partial
from typing import Any, Protocol

import traitlets

from .._render.document import Displayed
from .shell import Shell


class Session(Protocol):
    frame: dict[str, Any]
    on_frame: Callable[[dict[str, Any]], None]

    def receive(self, request: dict[str, Any]) -> None: ...


class Playable(Shell):
    _frame = traitlets.Dict().tag(sync=True)

    def __init__(self, session: Session, still: Displayed, scale: float) -> None:
        super().__init__(still, scale)
        self._session = session
        session.on_frame = partial(setattr, self, "_frame")
        self._frame = session.frame
        self.on_msg(lambda _widget, request, _buffers: session.receive(request))
