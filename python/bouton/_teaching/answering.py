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
from .move_lists import move_list
from .moves import one_move
from .part import Part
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
        self._key = " ".join([*parts, cut(repr(position), 5000)])
        """Tells this question from the others of a notebook."""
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
            self._show()
        elif refusal := self._put(self._active, move):
            self._show(refusal)
        else:
            self._show(announce=f"Your answer: {self._in_words(self._active)}.", clears=True)

    def _put(self, name: str, given: Move | str) -> str:
        """Adds to the answer of a part that takes moves, or says why it cannot."""
        self._grade = None
        takes_one = self._parts[name].KIND == "move"
        try:
            if takes_one or isinstance(given, Move):
                claims = list(filter(None, [one_move(self._position, given)]))
            else:
                claims = move_list(self._position, given)
        except UnreadError as error:
            return f"That was not understood: {error}."
        if faults := [said.fault for said in claims if said.move is None]:
            return f"That is not a move: {faults[0]}."
        moves = [said.move for said in claims]
        if not moves:
            self._set(name, _NONE)
        elif takes_one:
            self._set(name, moves[0])
        else:
            others = [other for other in self._moves(name) if other not in moves]
            self._set(name, [*others, *dict.fromkeys(moves)])
        return ""

    def _obey(self, action: object, request: dict[str, Any]) -> None:
        name, value = str(request.get("part")), request.get("value")
        if action == "check":
            return self._check(str(value or ""))
        if action == "restore":
            return self._restore(request["answers"], request["is_checked"])
        if action == "typing":
            self._grade = None
        if name in self._on_board:
            self._active = name
            self._cancel()
        if name in self._parts and action == "answer":
            self._set(name, str(value).strip())
        elif name in self._on_board and action == "drop":
            self._set(name, [move for at, move in enumerate(self._moves(name)) if at != value])
        # Text that stayed in the box would replace this answer at the next Check.
        self._show(clears=name in self._on_board and action == "answer")

    def _check(self, typed: str) -> None:
        """A move that is still on the board, or in the box, is meant as the answer."""
        pending = self._selection.move or typed.strip()
        self._cancel()
        if pending and self._active and (refusal := self._put(self._active, pending)):
            return self._show(refusal)
        self._grade = self._mark(self.answers)
        self._show(announce=repr(self._grade), clears=True)

    def _restore(self, answers: Mapping[str, list[str]], is_checked: bool) -> None:
        for name in self._parts.keys() & answers.keys():
            for text in answers[name]:
                if name in self._on_board:
                    self._put(name, text)
                else:
                    self._set(name, text)
        self._grade = self._mark(self.answers) if is_checked else None
        self._show()

    def _work(self) -> dict[str, Any]:
        """What a host keeps, to `restore` it later. Students have stored this form."""
        answers = {
            name: [str(move) for move in self._moves(name) or [answer]]
            for name, answer in self.answers.items()
        }
        lines = [f"{self._parts[name].TITLE}: {self._in_words(name)}" for name in answers]
        return {
            "question": self._key,
            "answers": answers,
            "is_checked": self._grade is not None,
            "summary": "\n".join([*lines, *([] if self._grade is None else [repr(self._grade)])]),
        }

    def _in_words(self, name: str) -> str:
        if name not in self._on_board:
            return str(self.answers[name])
        return "; ".join(map(self._selection.board.words, self._moves(name))) or "no move wins"

    def _show(self, message: str = "", announce: str = "", clears: bool = False) -> None:
        position, takes_moves = self._position, self._active is not None
        message = abbreviate(message or (self._prompt() if takes_moves else ""))
        marked = next(reversed(self._moves(self._active)), None)
        side = position._native.side_to_move()
        # While another move is being chosen, the board does not show the answer that was marked.
        grade = None if self._selection.clicks else self._grade
        frame = {
            "name": f"{position._name()}.",
            "rules": captions_of(position).rules_and_goal(),
            "text": self._text,
            "status": f"{side.capitalize()} is to move." if side else "",
            "panels": self._panels.draw(self._selection, marked, is_live=takes_moves),
            "in_full": self._in_full(),
            "parts": [self._part(name, part) for name, part in self._parts.items()],
            "message": message,
            "announcement": abbreviate(announce or message),
            # An example would be a move, and perhaps the one that wins.
            "example": next(iter(marking_of(position).forms()), "") if takes_moves else "",
            "clears": clears,
            "feedback": [] if grade is None else repr(grade).splitlines(),
            "work": self._work(),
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
            "note": part.NOTE,
            "shares_board": name in self._on_board and len(self._on_board) > 1,
            "has_board": name == self._active,
        }
