"""A table that is being filled in by clicking. It has no board."""

from collections.abc import Callable
from typing import Any

from ..form import Form
from .parts import UNFILLED
from .solved import SolvedTable

_NONE = "none"


class TableSession:
    def __init__(self, table: SolvedTable, form: Form) -> None:
        self.frame: dict[str, Any] = {}
        self.on_frame: Callable[[dict[str, Any]], None] = lambda frame: None
        self.say_why: Callable[[Any], str] = str
        self._table, self._form = table, form
        self._show()

    @property
    def answers(self) -> dict[str, Any]:
        return self._form.answers

    def receive(self, request: dict[str, Any]) -> None:
        action, name, value = request.get("action"), str(request.get("part")), request.get("value")
        is_a_cell = name in self._form.parts and request.get("at") in range(self._table.n)
        if action == "check":
            self._form.check()
        elif action == "restore":
            for name in self._form.parts.keys() & request["answers"].keys():
                self._form.set(name, " ".join(request["answers"][name]))
            if request["is_checked"]:
                self._form.check()
        elif action == "answer" and name in self._form.parts:
            self._form.set(name, str(value).strip())
        elif action == "fill" and is_a_cell:
            row = self._row(name)
            row[request["at"]] = str(value)
            self._form.set(name, " ".join(row) if set(row) != {UNFILLED} else None)
        elif action == "toggle" and is_a_cell:
            chosen = self._chosen(name) ^ {request["at"]}
            self._form.set(name, " ".join(map(str, sorted(chosen))))
        self._show(is_checked=action == "check")

    def _row(self, name: str) -> list[str]:
        return [*self.answers.get(name, "").split(), *[UNFILLED] * self._table.n][: self._table.n]

    def _chosen(self, name: str) -> set[int]:
        return {int(word) for word in self.answers.get(name, "").split() if word.isdecimal()}

    def _controls(self, name: str) -> dict[str, Any]:
        controls = self._form.controls(name)
        if controls["kind"] == "row":
            # The menu is rounded up, so that it does not tell the largest value.
            count = max(10, 1 << max(self._table.row()).bit_length())
            controls |= {"cells": self._row(name), "menu": [UNFILLED, *map(str, range(count))]}
        if controls["kind"] == "set":
            chosen = self._chosen(name)
            cells = [at in chosen for at in range(self._table.n)]
            controls |= {"cells": cells, "choices": [[_NONE, "There are none"]]}
        return controls

    def _show(self, is_checked: bool = False) -> None:
        no_board: dict[str, Any] = {"panels": [], "choices": [], "enabled": {}, "turn": 0}
        no_board |= dict.fromkeys(["status", "left_out", "in_full", "message", "example"], "")
        self.frame = {
            **no_board,
            **self._form.frame(self.answers.__getitem__),
            "version": self.frame.get("version", 0) + 1,
            "parts": [*map(self._controls, self._form.parts)],
            "announcement": "\n".join(self._form.feedback()) if is_checked else "",
            "clears": is_checked,
        }
        self.on_frame(self.frame)
