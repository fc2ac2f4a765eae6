from typing import Any, Protocol

from .._render.document import Displayed
from .playable import Playable, Session
from .shell import source


class Answering(Session, Protocol):
    @property
    def answers(self) -> dict[str, Any]: ...


class ExerciseWidget(Playable):
    """An exercise to answer by mouse, touch or keyboard."""

    _esm = source(
        "shell.js", "kernel.js", "sight.js", "playable.js", "cells.js", "practice.js", "exercise.js"
    )
    _css = source("shell.css", "board.css", "exercise.css")

    def __init__(self, session: Answering, exercise: Displayed, scale: float) -> None:
        super().__init__(session, exercise, scale)
        self._answering = session

    @property
    def answers(self) -> dict[str, Any]:
        """The answers so far, for `grade(**answers)`."""
        answers = self._answering.answers.items()
        return {name: answer[:] if isinstance(answer, list) else answer for name, answer in answers}
