"""An exercise that is being answered by clicking. Until Check, it never asks who wins."""

from collections.abc import Callable, Mapping
from typing import Any

from .._base.text import cut
from .._core.boards.board import board_of
from .._core.declaration import captions_of, marking_of
from .._core.move import Move
from .._core.play.choosing import Session
from .._core.position import Position
from .._native import abbreviate
from .answers import UnreadError
from .marking import Part
from .moves import one_move
from .results import Grade

_NONE = "none"


class ExerciseSession(Session):
    def __init__(
        self,
        position: Position[Any],
        parts: Mapping[str, Part[Any]],
        text: str,
        grade: Callable[[Mapping[str, object]], Grade],
    ) -> None:
        super().__init__(board_of(position).in_play())
        self.answers: dict[str, Any] = {}
        self._position, self._parts, self._text, self._mark = position, parts, text, grade
        self._grade: Grade | None = None
        self._on_board = [name for name, part in parts.items() if part.takes_moves()]
        self._active = next(iter(self._on_board), None)
        """The part that a move on the board answers."""
        self._show()

    def _set(self, name: str, answer: object) -> None:
        self._grade = None
        self.answers.pop(name, None)
        if answer:
            self.answers[name] = answer

    def _moves(self, name: str | None) -> list[Move]:
        answer = self.answers.get(name or "")
        return [answer] if isinstance(answer, Move) else answer if isinstance(answer, list) else []

    def _take(self, move: Move | str) -> None:
        self._cancel()
        if self._active is None:
            return self._show()
        try:
            said = one_move(self._position, move)
        except UnreadError as error:
            return self._show(f"That was not understood: {error}.")
        if said is not None and said.move is None:
            return self._show(f"That is not a move: {said.fault}.")
        if said is None or self._parts[self._active].KIND == "move":
            self._set(self._active, _NONE if said is None else said.move)
        else:
            others = [other for other in self._moves(self._active) if other != said.move]
            self._set(self._active, [*others, said.move])
        self._show(
            announce=f"Your answer: {'no move wins' if said is None else said.words}.", typed=True
        )

    def _obey(self, action: object, request: dict[str, Any]) -> None:
        name, value = str(request.get("part")), request.get("value")
        if action == "check":
            # A move that is still on the board, or in the box, is meant as the answer.
            if self._selection.move is not None:
                self._confirm(self._selection)
            elif value:
                self._take(str(value))
                if not self.frame["clears"]:
                    return None
            self._grade = self._mark(self.answers)
            return self._show(announce=repr(self._grade))
        if name in self._on_board:
            self._active = name
        if name in self._parts and action == "answer":
            self._set(name, str(value).strip())
        elif name in self._on_board and action == "drop":
            self._set(name, [move for at, move in enumerate(self._moves(name)) if at != value])
        self._show()

    def _show(self, message: str = "", announce: str = "", typed: bool = False) -> None:
        position, takes_moves = self._position, self._active is not None
        message = abbreviate(message or (self._prompt() if takes_moves else ""))
        marked = next(reversed(self._moves(self._active)), None)
        frame = {
            "name": f"{position._name()}.",
            "rules": captions_of(position).rules_and_goal(),
            "text": self._text,
            "status": "",
            "panels": self._panels.draw(self._selection, marked, False, takes_moves),
            "in_full": self._in_full(),
            "parts": [self._part(name, part) for name, part in self._parts.items()],
            "message": message,
            "announcement": abbreviate(announce or message),
            # An example would be a move, and perhaps the one that wins.
            "example": next(iter(marking_of(position).forms()), "") if takes_moves else "",
            "clears": typed,
            "feedback": [] if self._grade is None else repr(self._grade).splitlines(),
            "enabled": {},
        }
        self._send(frame if takes_moves else frame | {"choices": []})

    def _in_full(self) -> str:
        is_cut = board_of(self._position).is_abbreviated()
        return f"In full, the position is {cut(repr(self._position), 5000)}." if is_cut else ""

    def _part(self, name: str, part: Part[Any]) -> dict[str, Any]:
        answer, board = self.answers.get(name), self._selection.board
        choices = [[choice, choice] for choice in part.choices()]
        return {
            "name": name,
            "kind": part.KIND,
            "question": part.WHEN_CLICKED or part.question(),
            "choices": [[_NONE, "No move wins"]] if name in self._on_board else choices,
            "answer": answer if isinstance(answer, str) else "",
            "moves": [abbreviate(cut(board.words(move), 2000)) for move in self._moves(name)],
            "active": name == self._active
            if name in self._on_board and self._on_board[1:]
            else None,
        }
