"""The marks of a class."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from .._base.errors import InvalidPositionError
from .._base.extras import missing
from .._base.public import public
from .._base.text import SHOWN, count_of, cut, first_few
from .._render.blocks import Block, Bullets, Paragraph
from .._render.document import Displayed
from . import tables
from .roll import Student, find, first_columns
from .summary import MarkedPart, Summary, summarised


class Paper(NamedTuple):
    """One student's marks."""

    points: list[float]
    feedback: str

    def total(self) -> float:
        return round(sum(self.points), 9)


@public
class Marks(Displayed, Mapping[int | str, float]):
    """Each student's points, by ID, and what a person should look at.

    `unread` has (student, column, text) for each answer that could not be read, and so scored 0.
    `blank` has (student, column) for each answer that was left empty.
    `missing` has the students with no row, who have 0, and `unknown` the rows of no student.

    >>> homework = Assignment(lambda _: Worksheet([Exercise(Nim([2, 2]), "outcome")]), [1, 2])
    >>> marks = homework.grade([{"student": 1, "1 outcome": "P"}])
    >>> marks[1], marks.missing
    (1.0, [2])
    """

    unread: list[tuple[int | str, str, str]]
    blank: list[tuple[int | str, str]]
    missing: list[int | str]
    unknown: list[str]

    def __init__(self, roll: dict[str, Student]) -> None:
        """Not for direct use."""
        self.unread, self.blank, self.missing, self.unknown = [], [], [], []
        self._roll = roll
        self._papers: dict[str, Paper] = {}
        self._unmarked = 0
        self._without_points: dict[str, list[int | str]] = {}
        """For the column of each open question, the students who have no points in it yet."""
        self._parts: list[MarkedPart] = []

    def __setstate__(self, state: dict[str, Any]) -> None:
        # An older pickle lacks these.
        vars(self).update({"blank": [], "_without_points": {}, "_parts": []} | state)

    def __getitem__(self, student: object) -> float:
        return self._papers[find(self._roll, student)].total()

    def __iter__(self) -> Iterator[int | str]:
        return (student.id for student in self._roll.values())

    def __len__(self) -> int:
        return len(self._roll)

    def to_csv(self, path: str | os.PathLike[str]) -> None:
        """Write a row for each student: the points for each exercise, the total, and feedback."""
        tables.csv_path(path).write_bytes(tables.to_csv(self._rows()))

    def summary(self) -> Summary:
        """How the class did on each column, and its commonest slips. It names no student."""
        return summarised(self._parts)

    def to_pandas(self, by: str = "student") -> Any:
        """The same table as a DataFrame or, with `by="part"`, a row for each student and part.

        Such a row has `student`, `exercise`, `part`, `answer`, `status`, `points` and `slip`. The
        status is as in `Grade.parts`, or "missing" for a student who handed nothing in.
        """
        if by not in ("student", "part"):
            raise InvalidPositionError(f"by is 'student' or 'part', not {by!r}")
        try:
            import pandas
        except ImportError as error:
            raise missing("to_pandas", "pandas") from error
        if by == "part":
            return pandas.DataFrame(self._parts, columns=list(MarkedPart.__annotations__))
        header, *rows = self._rows()
        return pandas.DataFrame(rows, columns=[str(name) for name in header])

    def _rows(self) -> Iterator[list[object]]:
        count = max(len(paper.points) for paper in self._papers.values())
        header, *students = first_columns(self._roll)
        numbers = (f"{number} points" for number in range(1, count + 1))
        yield [*header, *numbers, "total", "feedback"]
        for key, who in zip(self._roll, students, strict=True):
            paper = self._papers[key]
            points = [*map(_tidy, paper.points), *[None] * (count - len(paper.points))]
            yield [*who, *points, _tidy(paper.total()), paper.feedback]

    def _to_look_at(self) -> Iterator[tuple[str, list[str]]]:
        yield f"Marks of {count_of(len(self), 'student')}.", []
        unread = [f"{student}, {column}: {text!r}" for student, column, text in self.unread]
        lists: dict[str, Sequence[object]] = {
            "Unread, for you to look at": unread,
            "Blank": [f"{student}, {column}" for student, column in self.blank],
            "Missing": self.missing,
            "Unknown": self.unknown,
        }
        for heading, items in lists.items():
            if items:
                lines = [cut(str(item), 100) for item in items[:SHOWN]]
                if len(items) > SHOWN:
                    lines.append("…")
                yield f"{heading} ({len(items):,}):", lines
        if self._unmarked:
            questions = count_of(self._unmarked, "open question")
            columns = [
                f"In column '{column}': {cut(first_few([*map(str, students)], 5), 200)}"
                for column, students in self._without_points.items()
            ]
            yield f"Points are still to be given for {questions}.", columns

    def __repr__(self) -> str:
        return "\n".join("\n  ".join([heading, *lines]) for heading, lines in self._to_look_at())

    def _blocks(self) -> list[Block]:
        pairs = ((Paragraph(heading), Bullets(lines)) for heading, lines in self._to_look_at())
        return [block for pair in pairs for block in pair]


def _tidy(points: float) -> float:
    """A third of a point is 0.3333, and two points are 2."""
    return int(points) if points % 1 == 0 else round(points, 4)
