"""Marking the rows of a class, one paper at a time."""

import math
import unicodedata
from collections.abc import Mapping

from .._base.errors import InvalidPositionError
from .._base.text import cut
from .._core.arithmetic import NimKSum
from . import damage
from .answers import as_written, is_blank, text_of
from .base_exercise import BaseExercise
from .headers import STUDENT
from .marks import Marks, Paper
from .question import Question
from .roll import Student
from .tables import Row
from .worksheet import Worksheet

_NO_RESPONSE = "-"
"""What Moodle writes for a blank answer."""


class Marker:
    """Marks papers, and adds to `marks` what a person should look at."""

    def __init__(self, marks: Marks) -> None:
        self._marks = marks
        self.moves_missing_in_pandas = 0

    def paper(self, sheet: Worksheet, student: Student, row: Row | None) -> Paper:
        nothing = [0.0] * len(sheet.exercises)
        if row is None:
            self._marks.missing.append(student.id)
            self._note_whole(sheet, student, {}, "missing")
            return Paper(nothing, "Nothing was handed in.")
        if row.overflows:
            cells = ((name, cell) for name, cell in row.cells.items() if name != STUDENT)
            self._marks.unread += [(student.id, name, as_written(cell)) for name, cell in cells]
            self._note_whole(sheet, student, row.cells, "unread")
            return Paper(nothing, f"Unread: row {row.number} has more cells than the header.")
        points, feedback = [], []
        for number, item in enumerate(sheet.exercises, 1):
            if isinstance(item, Question):
                earned, remark = self._open_question(item, student, number, row)
            else:
                earned, remark = self._exercise(item, student, number, row)
            points.append(earned)
            feedback.append(f"Exercise {number}: {remark}")
        return Paper(points, " ".join(feedback))

    def _exercise(
        self, item: BaseExercise, student: Student, number: int, row: Row
    ) -> tuple[float, str]:
        answers, doubts = {}, {}
        for name, part in item._parts().items():
            cell = _cell(row, f"{number} {name}")
            # A workbook has a number where a CSV file has its digits, and both get the same marks.
            answers[name] = cell if isinstance(cell, NimKSum) else text_of(cell) or cell
            doubts[name] = damage.likely_change(cell, part.takes_several_numbers())
            self.moves_missing_in_pandas += part.takes_moves() and damage.is_missing_in_pandas(cell)
        grade = item._grade(answers, doubts)
        for name, status in grade.parts.items():
            if status == "unread":
                self._marks.unread.append((student.id, f"{number} {name}", grade._to_look_at[name]))
            elif status == "blank":
                self._marks.blank.append((student.id, f"{number} {name}"))
            points = item.points / len(item.ask) if status == "right" else 0.0
            self._note(student, number, name, answers[name], status, points, grade.slips.get(name))
        return grade.score * item.points, grade.feedback.replace("\n", " ")

    def _open_question(
        self, question: Question, student: Student, number: int, row: Row
    ) -> tuple[float, str]:
        column = f"{number} points"
        if is_blank(cell := _cell(row, column)):
            self._marks._unmarked += 1
            self._marks._without_points.setdefault(column, []).append(student.id)
            self._note(student, number, "points", None, "unread")
            return 0.0, "not marked yet."
        try:
            points = float(unicodedata.normalize("NFKC", str(cell)).replace(",", "."))
        except ValueError:
            points = math.nan
        if not 0 <= points <= question.points:
            raise InvalidPositionError(
                f"student {student.id} has {cut(str(cell), 40)!r} in column '{column}', but that "
                f"must be a number from 0 to {question.points:g}"
            )
        status = "right" if points == question.points else "wrong"
        self._note(student, number, "points", cell, status, points)
        return points, f"{points:g} of {question.points:g}."

    def _note_whole(
        self, sheet: Worksheet, student: Student, cells: Mapping[str, object], status: str
    ) -> None:
        for number, item in enumerate(sheet.exercises, 1):
            for part in item._columns():
                self._note(student, number, part, cells.get(f"{number} {part}"), status)

    def _note(
        self,
        student: Student,
        number: int,
        part: str,
        answer: object,
        status: str,
        points: float = 0.0,
        slip: str | None = None,
    ) -> None:
        self._marks._parts.append(
            {
                "student": student.id,
                "exercise": number,
                "part": part,
                "answer": "" if is_blank(answer) else as_written(answer),
                "status": status,
                "points": points,
                "slip": slip,
            }
        )


def _cell(row: Row, column: str) -> object:
    cell = row.cells.get(column)
    return None if isinstance(cell, str) and cell.strip() == _NO_RESPONSE else cell
