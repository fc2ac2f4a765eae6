from __future__ import annotations

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import TYPE_CHECKING, Any

from .._base.errors import InvalidPositionError
from .._base.immutable import Immutable
from .._base.public import public
from .._base.text import call, cut, join
from .._core.base_position import checked
from .._core.boards.board import board_of
from .._core.declaration import captions_of, marking_of
from .._core.explain.explanation import Explanation
from .._core.explain.solution import explain
from .._core.position import Position
from .._render.blocks import Block, Bullets, Paragraph, Picture, PictureNote
from .._render.document import Displayed
from .answering import ExerciseSession
from .answers import UnreadError, as_written, is_blank, shown
from .marking import PARTS
from .moves import forms
from .part import Fault, Part
from .question import checked_points, checked_text, paragraphs
from .results import Grade, Reading

if TYPE_CHECKING:
    from .._widget.exercise import ExerciseWidget

POSITIONS = "A move may also be given as the position that it leaves."
_BLANK = "no answer yet."


def parts_asked(ask: Iterable[str] | str) -> tuple[str, ...]:
    asked = tuple(dict.fromkeys(map(str, [ask] if isinstance(ask, str) else islice(ask, 100))))
    if not asked or not set(asked) <= set(PARTS):
        unknown = join([repr(name) for name in asked if name not in PARTS] or ["nothing"])
        raise InvalidPositionError(f"ask for one or more of {', '.join(PARTS)}, not {unknown}")
    return asked


@public
class Exercise(Immutable, Displayed):
    """A question on a `position`, worth so many `points`. Showing it does not show the answer.

    `ask` names its parts, which weigh the same: "outcome", "move", "nim_sum", "winning_moves",
    "grundy", "nim_k_sum". The teacher's own `text` stands above the board.

    >>> Exercise(Nim([3, 4, 5])).grade(outcome="N", move="take 9 from heap A")
    Score: 50%
    Outcome: right.
    Move: illegal: heap A has 3 counters, so you cannot take 9.
    """

    position: Position[Any]
    ask: tuple[str, ...]
    points: float
    text: str

    def __init__(
        self,
        position: Position[Any],
        ask: Iterable[str] | str = ("outcome", "move"),
        points: float = 1,
        text: str = "",
    ) -> None:
        self._set(position=checked(position, "the position"), ask=parts_asked(ask))
        self._set(points=checked_points(points), text=checked_text(text, "text"))
        for part in self._parts().values():
            if reason := part.why_not():
                raise InvalidPositionError(f"{cut(repr(position), 60)} {reason}")

    def solution(self) -> Explanation:
        """The worked solution. Where the Grundy value is asked for, it works that out too."""
        solution = explain(self.position._refreshed(), self.ask)
        return solution._pickled_as(self.solution)

    def widget(self, *, scale: float = 1) -> ExerciseWidget:
        """The question, to answer by clicking. Its `.answers` are as `grade` takes them."""
        from .._widget.exercise import ExerciseWidget  # anywidget is slow to load.

        return ExerciseWidget(self._session(), self, scale)

    def _session(self) -> ExerciseSession:
        return ExerciseSession(self.position, self._parts(), self.text, self._grade)

    def read(
        self,
        outcome: object = None,
        move: object = None,
        nim_sum: object = None,
        winning_moves: object = None,
        grundy: object = None,
        nim_k_sum: object = None,
    ) -> Reading:
        """How `grade` would understand each answer. It does not say whether any is right.

        >>> Exercise(Nim([3, 4, 5])).read(outcome="first player wins", move="(3, 4, 1)")
        Outcome: read as N.
        Move: read as take 4 from heap C.
        """
        given = (outcome, move, nim_sum, winning_moves, grundy, nim_k_sum)
        answers, lines, unread = dict(zip(PARTS, given, strict=True)), [], []
        blank = tuple(name for name in self.ask if is_blank(answers[name]))
        for name, part in self._parts().items():
            try:
                line = (
                    _BLANK if name in blank else f"read as {part.words(part.read(answers[name]))}."
                )
            except UnreadError as error:
                line = f"unread: {error}."
                unread.append(name)
            lines.append(_line(part, line, 10_000))
        return Reading(tuple(lines), tuple(unread), blank)

    def grade(
        self,
        outcome: object = None,
        move: object = None,
        nim_sum: object = None,
        winning_moves: object = None,
        grundy: object = None,
        nim_k_sum: object = None,
    ) -> Grade:
        """Mark the parts that were asked. One that is left out, or cannot be read, scores 0.

        Any winning move is right, in any form that `play` takes, or as a dict of its fields. Where
        no move wins, the answer is "none". Nonsense gets feedback, not an exception.
        """
        given = (outcome, move, nim_sum, winning_moves, grundy, nim_k_sum)
        return self._grade(dict(zip(PARTS, given, strict=True)))

    def check(
        self,
        outcome: object = None,
        move: object = None,
        nim_sum: object = None,
        winning_moves: object = None,
        grundy: object = None,
        nim_k_sum: object = None,
    ) -> None:
        """As `grade`, but raises `AssertionError` with the feedback unless all is right."""
        if not (grade := self.grade(outcome, move, nim_sum, winning_moves, grundy, nim_k_sum)):
            raise AssertionError(grade.feedback)

    def _parts(self) -> dict[str, Part[Any]]:
        return {name: PARTS[name](self.position) for name in self.ask}

    def _grade(
        self, answers: Mapping[str, object], doubts: Mapping[str, str | None] | None = None
    ) -> Grade:
        """A part with a doubt on how it reached us is right or unread, and never wrong."""
        parts = self._parts()
        statuses: dict[str, str] = {}
        faults: dict[str, Fault] = {}
        lines, to_look_at = [], {}
        for name, part in parts.items():
            answer = answers.get(name)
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

    def _key(self) -> dict[str, object]:
        """A right answer to each part."""
        return {name: part.key() for name, part in self._parts().items()}

    def _key_blocks(self) -> tuple[list[Block], list[Block]]:
        """The answers, and the working. The first step of a solution repeats the question."""
        lines = [f"{part.TITLE}: {part.key_words()}." for part in self._parts().values()]
        steps = self.solution().steps()[1:]
        blocks = (
            block
            for step in steps
            for block in step._blocks()
            if not isinstance(block, PictureNote)
        )
        # A picture of every winning move would double the pages.
        working = [
            Bullets(block.items) if isinstance(block, Bullets) else block for block in blocks
        ]
        return [Bullets(lines)], list(working)

    def _columns(self) -> tuple[str, ...]:
        return self.ask

    def _notes(self) -> list[str]:
        """What a sheet says once, for all its exercises."""
        notes = [PARTS[name].NOTE for name in self.ask if PARTS[name].NOTE]
        if "move" in self.ask or "winning_moves" in self.ask:
            notes.append(POSITIONS)
        return notes

    def _on_a_sheet(self) -> list[Block]:
        position = self.position
        blocks: list[Block] = [
            Paragraph(captions_of(position).rules_and_goal(), lead=f"{position._name()}."),
            *paragraphs(self.text),
            Picture(position.draw, str(position)),
        ]
        if board_of(position).is_abbreviated():
            blocks.append(Paragraph(f"In full, the position is {cut(repr(position), 5000)}."))
        blocks.append(Bullets([part.question() for part in self._parts().values()]))
        if POSITIONS in self._notes():
            how = f"Write a move like {forms(position)}. {marking_of(position).ON_NAMES}"
            blocks.append(Paragraph(how.strip()))
        return blocks

    def _blocks(self) -> list[Block]:
        return [*self._on_a_sheet(), *paragraphs(" ".join(self._notes()))]

    def __eq__(self, other: object) -> bool:
        return vars(self) == vars(other) if isinstance(other, Exercise) else NotImplemented

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.position, self.ask, self.points, *filter(None, [self.text]))

    def __str__(self) -> str:
        return str(Explanation(self._blocks()))

    def __repr__(self) -> str:
        options: dict[str, object] = {"ask": self.ask, "points": self.points}
        return call(
            "Exercise", [self.position], options | ({"text": self.text} if self.text else {})
        )


def _marked(part: Part[Any], answer: object, doubt: str | None) -> tuple[str, Fault]:
    """The status of an answer, and what to say of it."""
    if is_blank(answer):
        return "blank", Fault(_BLANK)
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
