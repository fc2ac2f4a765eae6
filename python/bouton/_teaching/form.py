"""The answers that a student has given in a widget, and their mark once Check is pressed."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol

from .._render.blocks import Paragraph
from .part import Part
from .results import Grade


class Form:
    def __init__(
        self,
        key: str,
        rules: Paragraph,
        text: str,
        parts: Mapping[str, Part[Any]],
        mark: Callable[[Mapping[str, object]], Grade | None],
    ) -> None:
        """The `key` tells this question from the others of a notebook, and `text` is HTML."""
        self.parts, self.mark = parts, mark
        self.answers: dict[str, Any] = {}
        self.grade: Grade | None = None
        self._key, self._rules, self._text = key, rules, text

    def set(self, name: str, answer: object) -> None:
        self.grade = None
        self.answers.pop(name, None)
        if answer:
            self.answers[name] = answer

    def check(self) -> None:
        self.grade = self.mark(self.answers)

    def feedback(self) -> list[str]:
        return [] if self.grade is None else repr(self.grade).splitlines()

    def frame(self, in_words: Callable[[str], str]) -> dict[str, Any]:
        """What every exercise shows. `in_words` gives the answer to a part."""
        return {
            "name": self._rules.lead,
            "rules": self._rules.text,
            "text": self._text,
            "feedback": self.feedback(),
            "work": self._work(in_words),
        }

    def controls(self, name: str) -> dict[str, Any]:
        """What a widget needs to show one part."""
        part, answer = self.parts[name], self.answers.get(name)
        return {
            "name": name,
            "kind": part.KIND,
            "question": part.WHEN_CLICKED or part.question(),
            "choices": [[choice, choice] for choice in part.choices()],
            "answer": answer if isinstance(answer, str) else "",
            "moves": [],
            "note": part.NOTE,
        }

    def _work(self, in_words: Callable[[str], str]) -> dict[str, Any]:
        """What a host keeps, to restore it later. Students have stored this form."""
        answers = {
            name: [*map(str, answer if isinstance(answer, list) else [answer])]
            for name, answer in self.answers.items()
        }
        lines = [f"{self.parts[name].TITLE}: {in_words(name)}" for name in answers]
        return {
            "question": self._key,
            "answers": answers,
            "is_checked": self.grade is not None,
            "summary": "\n".join([*lines, *self.feedback()]),
        }


class FormSession(Protocol):
    """Turns a widget's requests into answers on a form, and sends a frame after each."""

    frame: dict[str, Any]
    on_frame: Callable[[dict[str, Any]], None]
    say_why: Callable[[Any], str]

    @property
    def answers(self) -> dict[str, Any]: ...

    def receive(self, request: dict[str, Any]) -> None: ...
