"""What an exercise on a position and one on a table have in common."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, Any

from .._base.errors import InvalidPositionError
from .._base.immutable import Immutable
from .._base.inputs import flag
from .._base.text import call, cut, join
from .._core.base_position import BasePosition
from .._core.declaration import captions_of
from .._core.explain.explanation import Explanation
from .._render import html
from .._render.blocks import Block, Bullets, Paragraph, PictureNote
from .._render.document import Displayed
from .answers import UnreadError, as_written, is_blank, shown
from .form import Form, FormSession
from .own_text import checked_text, paragraphs, pieces
from .part import Fault, Part
from .question import checked_points
from .results import Grade, Reading

if TYPE_CHECKING:
    from .._widget.exercise import ExerciseWidget

_BLANK = "no answer yet."


def parts_asked(ask: Iterable[str] | str, known: Collection[str]) -> tuple[str, ...]:
    asked = tuple(dict.fromkeys(map(str, [ask] if isinstance(ask, str) else islice(ask, 100))))
    if not asked or not set(asked) <= set(known):
        unknown = join([repr(name) for name in asked if name not in known] or ["nothing"])
        raise InvalidPositionError(f"ask for one or more of {', '.join(known)}, not {unknown}")
    return asked


class BaseExercise(Immutable, Displayed):
    ask: tuple[str, ...]
    points: float
    text: str
    math: bool

    def _set_question(self, ask: tuple[str, ...], points: float, text: str, math: bool) -> None:
        self._set(ask=ask, points=checked_points(points), math=flag(math, "math"))
        self._set(text=checked_text(text, "text", math))

    def solution(self) -> Explanation:
        """The worked solution, which works out every part that is asked."""
        return self._solution()._pickled_as(self.solution)

    def widget(self, *, scale: float = 1) -> ExerciseWidget:
        """The question, to answer by clicking. Its `.answers` are as `grade` takes them."""
        from .._widget.exercise import ExerciseWidget  # anywidget is slow to load.

        return ExerciseWidget(self._session(), self, scale)

    # What each kind of exercise supplies.

    def _arguments(self) -> tuple[object, ...]:
        """Those of the constructor that come before `ask`."""
        raise NotImplementedError

    def _parts(self) -> Mapping[str, Part[Any]]:
        raise NotImplementedError

    def _solution(self) -> Explanation:
        """Its first step repeats the question."""
        raise NotImplementedError

    def _example(self) -> BasePosition[Any]:
        """A position with its rules."""
        raise NotImplementedError

    def _setting(self) -> list[Block]:
        """What the questions are about, such as a picture of the position."""
        raise NotImplementedError

    def _description(self) -> str:
        """The same in words, for someone who cannot see it."""
        raise NotImplementedError

    def _session_for(self, form: Form) -> FormSession:
        raise NotImplementedError

    # The rest is shared.

    def _rules(self) -> Paragraph:
        position = self._example()
        return Paragraph(captions_of(position).rules_and_goal(), lead=f"{position._name()}.")

    def _refuse_code(self) -> None:
        """Raises an error if the rules are a Python function, which a notebook would lack."""
        self._example().to_json()

    def _subject(self) -> str:
        """Tells one position from another, also in a later run.

        Browsers store a streak under a hash of this, so rewording the rules needs a migration.
        """
        return f"{self._rules().text} {', '.join(map(repr, self._arguments()))}"

    def _form(self) -> Form:
        text = html.inline(pieces(self.text, self.math))
        # Students have stored answers under this key.
        key = " ".join([*self.ask, cut(", ".join(map(repr, self._arguments())), 5000)])
        return Form(key, self._rules(), text, self._parts(), self._grade)

    def _session(self) -> FormSession:
        return self._session_for(self._form())

    def _read(self, answers: Mapping[str, object]) -> Reading:
        lines, unread = [], []
        blank = tuple(name for name in self.ask if is_blank(answers[name]))
        for name, part in self._parts().items():
            try:
                if name in blank:
                    line = self._on_a_blank(name, answers)
                else:
                    line = f"read as {part.words(part.read(answers[name]))}."
            except UnreadError as error:
                line = f"unread: {error}."
                unread.append(name)
            lines.append(_line(part, line, 10_000))
        return Reading(tuple(lines), tuple(unread), blank)

    def _grade(
        self, answers: Mapping[str, object], doubts: Mapping[str, str | None] | None = None
    ) -> Grade:
        """A part with a doubt on how it reached us is right or unread, and never wrong."""
        parts = self._parts()
        statuses: dict[str, str] = {}
        faults: dict[str, Fault] = {}
        lines, to_look_at = [], {}
        for name, part in parts.items():
            if is_blank(answer := answers.get(name)):
                statuses[name], fault = "blank", Fault(self._on_a_blank(name, answers))
            else:
                statuses[name], fault = _marked(part, answer, (doubts or {}).get(name))
            lines.append(_line(part, fault.feedback, 800))
            if statuses[name] == "wrong":
                faults[name] = fault
            elif statuses[name] != "right":
                to_look_at[name] = "" if is_blank(answer) else as_written(answer)
        right = list(statuses.values()).count("right")
        is_alone = right == len(parts) - 1 > 0
        slips = {
            name: slip.name
            for name, fault in faults.items()
            if (slip := fault.slip or (fault.slip_if_alone if is_alone else None))
        }
        unread = tuple(name for name, status in statuses.items() if status == "unread")
        grade = Grade(right / len(parts), "\n".join(lines), unread, statuses, slips)
        grade._set(_to_look_at=to_look_at)
        return grade

    def _on_a_blank(self, name: str, answers: Mapping[str, object]) -> str:
        """The answer may have gone to a part that is not asked, as it does in `grade(3)`."""
        if all(is_blank(answers[other]) for other in answers if other not in self.ask):
            return _BLANK
        return f"{_BLANK} Give it by name, as {name}=…"

    def _working(self) -> list[Block]:
        steps = self._solution().steps()[1:]
        blocks = (block for step in steps for block in step._blocks())
        # A picture of every winning move would double the pages.
        return [
            Bullets(block.items) if isinstance(block, Bullets) else block
            for block in blocks
            if not isinstance(block, PictureNote)
        ]

    def _key_blocks(self) -> tuple[list[Block], list[Block]]:
        """The answers, and the working."""
        lines = [f"{part.TITLE}: {part.key_words()}." for part in self._parts().values()]
        return [Bullets(lines)], self._working()

    def _columns(self) -> tuple[str, ...]:
        return self.ask

    def _notes(self) -> list[str]:
        """What a sheet says once, for all its exercises."""
        return [part.NOTE for part in self._parts().values() if part.NOTE]

    def _introduction(self) -> list[Block]:
        return [self._rules(), *paragraphs(self.text, self.math)]

    def _on_a_sheet(self) -> list[Block]:
        questions = Bullets([part.question() for part in self._parts().values()])
        return [*self._introduction(), *self._setting(), questions]

    def _blocks(self) -> list[Block]:
        return [*self._on_a_sheet(), *paragraphs(" ".join(self._notes()))]

    def _code(self, with_text: bool = True) -> str:
        options: dict[str, object] = {"ask": self.ask, "points": self.points}
        if with_text:
            given = {"text": self.text, "math": self.math}
            options |= {name: value for name, value in given.items() if value}
        return call(type(self).__name__, self._arguments(), options)

    def _identity(self) -> tuple[object, ...]:
        return *self._arguments(), self.ask, self.points, self.text, self.math

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, BaseExercise):
            return NotImplemented
        return self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __reduce__(self) -> tuple[Any, ...]:
        make = partial(type(self), math=self.math)  # type: ignore[call-arg]
        return make, (*self._arguments(), self.ask, self.points, self.text)

    def __str__(self) -> str:
        return str(Explanation(self._blocks()))

    def __repr__(self) -> str:
        return self._code()


def _marked(part: Part[Any], answer: object, doubt: str | None) -> tuple[str, Fault]:
    """The status of an answer, and what to say of it."""
    try:
        fault = part.mark(answer)
    except UnreadError as error:
        return "unread", Fault(f"unread: {error}.")
    if fault is None:
        return "right", Fault("right.")
    if doubt:
        return "unread", Fault(f"unread: {shown(answer)} is left to a person, since {doubt}.")
    return "wrong", fault


def _line(part: Part[Any], text: str, longest: int) -> str:
    return f"{part.TITLE}: {' '.join(cut(text, longest).splitlines())}"
