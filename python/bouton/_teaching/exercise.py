from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from .._base.errors import InvalidPositionError
from .._base.immutable import Immutable
from .._base.inputs import wrong_type
from .._base.public import public
from .._base.text import call, cut, number
from .._core.base_position import checked
from .._core.declaration import board_of
from .._core.explain.explanation import Explanation
from .._core.position import Position
from .._render.blocks import Block, Bullets, Paragraph, Picture
from .._render.document import Displayed
from .marking import MOST_MOVES, PARTS, Mark


@public
class Grade(Immutable, Displayed):
    """A `score` from 0 to 1, with `feedback` on each part. It is true when all is right."""

    score: float
    feedback: str

    def __init__(self, score: float, feedback: str) -> None:
        """Not for direct use."""
        self._set(score=score, feedback=feedback)

    def __bool__(self) -> bool:
        return self.score == 1

    def __reduce__(self) -> tuple[Any, ...]:
        return Grade, (self.score, self.feedback)

    def __repr__(self) -> str:
        return f"Score: {self.score:.0%}\n{self.feedback}"

    def _blocks(self) -> list[Block]:

        return [Paragraph("", lead=f"Score: {self.score:.0%}"), Bullets(self.feedback.splitlines())]


def parts_asked(ask: Iterable[str] | str) -> tuple[str, ...]:
    asked = tuple(dict.fromkeys([ask] if isinstance(ask, str) else islice(ask, 100)))
    if not asked or not set(asked) <= set(PARTS):
        raise InvalidPositionError(f"ask for one or more of {', '.join(PARTS)}, not {asked!r}")
    return asked


@public
class Exercise(Immutable, Displayed):
    """A question on a `position`, worth so many `points`. Showing it does not show the answer.

    `ask` names its parts, which weigh the same: "outcome", "move", "nim_sum", "winning_moves".

    >>> Exercise(Nim([3, 4, 5])).grade(outcome="N", move="take 9 from heap A")
    Score: 50%
    Outcome: right.
    Move: illegal: heap A has 3 counters, so you cannot take 9.
    """

    position: Position[Any]
    ask: tuple[str, ...]
    points: float

    def __init__(
        self,
        position: Position[Any],
        ask: Iterable[str] | str = ("outcome", "move"),
        points: float = 1,
    ) -> None:
        asked = parts_asked(ask)
        if isinstance(points, bool) or not isinstance(points, int | float):
            raise wrong_type("points", "a number", points)
        if not 0 < points < math.inf:
            raise InvalidPositionError(
                f"an exercise must be worth more than 0 points, not {points}"
            )
        position = checked(position, "the position")
        if "nim_sum" in asked and not position._has_nim_sum():
            raise InvalidPositionError(f"{cut(repr(position), 60)} is not decided by a nim-sum")
        if "winning_moves" in asked and position.winning_moves()[MOST_MOVES : MOST_MOVES + 1]:
            raise InvalidPositionError(f"there are more than {MOST_MOVES} winning moves to list")
        self._set(position=position, ask=asked, points=points)

    def solution(self) -> Explanation:
        """The worked solution."""
        return self.position.explain()

    def grade(
        self,
        outcome: object = None,
        move: object = None,
        nim_sum: object = None,
        winning_moves: object = None,
    ) -> Grade:
        """Mark the parts that were asked. One that is left out scores 0.

        Any winning move is right, as a `Move`, as text, or as a dict of its fields. Where no move
        wins, the answer is "none". Nonsense gets feedback, not an exception.
        """
        answers = dict(zip(PARTS, (outcome, move, nim_sum, winning_moves), strict=True))
        marks = {
            name: Mark(False, "no answer yet.")
            if answers[name] is None
            else PARTS[name].mark(self.position, answers[name])
            for name in self.ask
        }
        lines = (f"{PARTS[name].title}: {cut(mark.feedback, 600)}" for name, mark in marks.items())
        return Grade(sum(mark.is_right for mark in marks.values()) / len(marks), "\n".join(lines))

    def check(
        self,
        outcome: object = None,
        move: object = None,
        nim_sum: object = None,
        winning_moves: object = None,
    ) -> None:
        """As `grade`, but raises `AssertionError` with the feedback unless all is right."""
        if not (grade := self.grade(outcome, move, nim_sum, winning_moves)):
            raise AssertionError(grade.feedback)

    def _key(self) -> dict[str, Any]:
        """A right answer to each part."""
        wins = [str(move) for move in self.position.winning_moves()[:MOST_MOVES]]
        answers: dict[str, Any] = {
            "outcome": str(self.position.outcome),
            "move": wins[0] if wins else "none",
            "nim_sum": self.position._nim_sum() if "nim_sum" in self.ask else None,
            "winning_moves": wins or "none",
        }
        return {name: answers[name] for name in self.ask}

    def _key_lines(self) -> Iterator[str]:
        for name, answer in self._key().items():
            if isinstance(answer, list):
                answer = "; ".join(answer)
            elif isinstance(answer, int):
                answer = number(answer)
            elif name == "move" and self.position.winning_moves()[1:2]:
                answer += ", or any other winning move"
            yield f"{PARTS[name].title}: {answer}."

    def _blocks(self) -> list[Block]:

        position = self.position
        blocks: list[Block] = [
            Paragraph(position._rules_and_goal(), lead=f"{position._name()}."),
            Picture(position.draw, str(position)),
        ]
        if board_of(position).is_abbreviated():
            blocks.append(Paragraph(f"In full, the position is {cut(repr(position), 5000)}."))
        questions = Bullets([PARTS[name].question for name in self.ask])
        notes = []
        if "outcome" in self.ask:
            notes += [
                "In a P-position the player to move loses; in an N-position that player wins."
            ]
        if "move" in self.ask or "winning_moves" in self.ask:
            notes += [f"Write a move like this: {position._move_form()}"]
        return [*blocks, questions, Paragraph(" ".join(notes))]

    def __eq__(self, other: object) -> bool:
        return vars(self) == vars(other) if isinstance(other, Exercise) else NotImplemented

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.position, self.ask, self.points)

    def __str__(self) -> str:
        return str(Explanation(self._blocks()))

    def __repr__(self) -> str:
        return call("Exercise", [self.position], {"ask": self.ask, "points": self.points})
