"""A worksheet for each student of a class, and their marking."""

from __future__ import annotations

import math
import os
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from .._base.errors import InvalidPositionError
from .._base.inputs import wrong_type
from .._base.progress import counted
from .._base.public import public
from .._base.text import count_of, cut
from .._core.arithmetic import NimKSum
from . import paper, tables
from .answers import is_blank, text_of
from .exercise import Exercise
from .marks import Marks, Paper
from .question import Question
from .roll import Student, find, first_columns, key_of, roll_of
from .tables import STUDENT, Row
from .worksheet import Worksheet


@public
class Assignment:
    """A sheet for each of the `students`, which `worksheet` makes from the student's ID.

    `students` lists the IDs, or maps each to a name.

    >>> homework = Assignment(lambda s: Worksheet([Exercise(Nim([s, 2]))]), students=[2, 3])
    >>> marks = homework.grade([{"student": 3, "1 outcome": "N", "1 move": "3 -> 2"}])
    >>> marks[3], marks.missing
    (1.0, [2])
    """

    def __init__(
        self, worksheet: Callable[[Any], Worksheet], students: Iterable[Any] | Mapping[Any, str]
    ) -> None:
        if not callable(worksheet):
            raise wrong_type(
                "worksheet", "a function from a student's ID to a Worksheet", worksheet
            )
        self._roll = roll_of(students)
        # Each is made once, so that what is marked is what was printed.
        self._sheets: dict[str, Worksheet] = {}
        for key, student in counted(self._roll.items(), "sheets"):
            if not isinstance(sheet := worksheet(student.id), Worksheet):
                raise wrong_type(f"the sheet of student {student.id}", "a Worksheet", sheet)
            self._sheets[key] = sheet

    def __getitem__(self, student: object) -> Worksheet:
        return self._sheets[find(self._roll, student)]

    def __iter__(self) -> Iterator[int | str]:
        return (student.id for student in self._roll.values())

    def __contains__(self, student: object) -> bool:
        return key_of(student) in self._roll

    def __len__(self) -> int:
        return len(self._roll)

    def __reduce__(self) -> tuple[Any, ...]:
        sheets = {student.id: self._sheets[key] for key, student in self._roll.items()}
        return Assignment, (sheets.__getitem__, dict(self._roll.values()))

    def __repr__(self) -> str:
        return f"<Assignment for {count_of(len(self), 'student')}>"

    def to_latex(self, key: bool = False) -> str:
        """The whole class in one document for pdflatex. Each student starts a new page."""
        return paper.to_latex(self._to_print(key))

    def to_html(self, key: bool = False) -> str:
        """The whole class in one page to print."""
        return paper.to_html(self._to_print(key), next(iter(self._sheets.values()))._title(key))

    def answer_sheet(self, path: str | os.PathLike[str]) -> None:
        """Write a CSV file with a row for each student and a column for each part, to fill in.

        A different file of that name may hold answers, so it raises `FileExistsError`.
        """
        columns = self._columns()
        header, *students = first_columns(self._roll)
        blanks = [""] * len(columns)
        data = tables.to_csv([[*header, *columns], *([*who, *blanks] for who in students)])
        file = tables.csv_path(path)
        if file.exists() and file.read_bytes() not in (data, b""):
            raise FileExistsError(
                f"{file} exists and may hold answers; delete it, or use another name"
            )
        file.write_bytes(data)

    def grade(
        self, answers: object, *, keep: str | None = None, encoding: str | None = None
    ) -> Marks:
        """Mark the class from a CSV file, a workbook, a DataFrame or an iterable of mappings.

        Two rows for one student are refused, unless `keep` is "first" or "last". An `encoding`,
        such as "cp1250", is needed for a text file in neither Unicode nor Western European.
        """
        if keep not in (None, "first", "last"):
            raise InvalidPositionError(f"keep is 'first' or 'last', not {keep!r}")
        marks, rows = Marks(self._roll), dict[str, Row]()
        for row in tables.read_rows(answers, self._columns(), encoding):
            given = row.cells.get(STUDENT)
            if (key := key_of(given)) not in self._roll:
                marks.unknown.append(
                    f"row {row.number}, with no ID" if is_blank(given) else _text(given).strip()
                )
            elif key in rows and keep is None:
                raise InvalidPositionError(
                    f"student {self._roll[key].id} has rows {rows[key].number} and {row.number}; "
                    "delete one, or give keep='last' or keep='first'"
                )
            elif key not in rows or keep == "last":
                rows[key] = row
        for key, student in counted(self._roll.items(), "papers"):
            marks._papers[key] = _paper(self._sheets[key], student, rows.get(key), marks)
        return marks

    def _to_print(self, key: bool) -> Iterator[paper.Sheet]:
        for name, student in counted(self._roll.items(), "sheets"):
            yield self._sheets[name]._sheet(key, student.label())

    def _columns(self) -> list[str]:
        parts = dict.fromkeys(
            (number, part)
            for sheet in self._sheets.values()
            for number, item in enumerate(sheet.exercises, 1)
            for part in item._columns()
        )
        return [f"{number} {part}" for number, part in sorted(parts, key=lambda pair: pair[0])]


def _text(cell: object) -> str:
    return text_of(cell) or (cell if isinstance(cell, str) else cut(repr(cell), 1000))


def _paper(sheet: Worksheet, student: Student, row: Row | None, marks: Marks) -> Paper:
    """Marks one row, and adds to `marks` what a person should look at."""
    nothing = [0.0] * len(sheet.exercises)
    if row is None:
        marks.missing.append(student.id)
        return Paper(nothing, "Nothing was handed in.")
    if row.overflows:
        cells = ((name, cell) for name, cell in row.cells.items() if name != STUDENT)
        marks.unread += [(student.id, name, _text(cell)) for name, cell in cells]
        return Paper(nothing, f"Unread: row {row.number} has more cells than the header.")
    points, feedback = [], []
    for number, item in enumerate(sheet.exercises, 1):
        if isinstance(item, Question):
            given = _given_points(item, student, f"{number} points", row)
            marks._unmarked += given is None
            earned, remark = (
                (0.0, "not marked yet.")
                if given is None
                else (given, f"{given:g} of {item.points:g}.")
            )
        else:
            earned, remark = _marked(item, student, number, row, marks)
        points.append(earned)
        feedback.append(f"Exercise {number}: {remark}")
    return Paper(points, " ".join(feedback))


def _marked(
    item: Exercise, student: Student, number: int, row: Row, marks: Marks
) -> tuple[float, str]:
    cells = {part: row.cells.get(f"{number} {part}") for part in item.ask}
    # A workbook has a number where a CSV file has its digits, and both must get the same marks.
    grade = item._grade(
        {
            part: cell if isinstance(cell, NimKSum) else text_of(cell) or cell
            for part, cell in cells.items()
        }
    )
    marks.unread += [(student.id, f"{number} {part}", _text(cells[part])) for part in grade.unread]
    return grade.score * item.points, grade.feedback.replace("\n", " ")


def _given_points(question: Question, student: Student, column: str, row: Row) -> float | None:
    if is_blank(cell := row.cells.get(column)):
        return None
    try:
        points = float(unicodedata.normalize("NFKC", str(cell)).replace(",", "."))
    except ValueError:
        points = math.nan
    if not 0 <= points <= question.points:
        raise InvalidPositionError(
            f"student {student.id} has {cut(str(cell), 40)!r} in column '{column}', but that must "
            f"be a number from 0 to {question.points:g}"
        )
    return points
