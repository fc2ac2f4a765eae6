"""Marking the rows of a class, one paper at a time."""

import math
import unicodedata

from .._base.errors import InvalidPositionError
from .._base.text import cut
from .._core.arithmetic import NimKSum
from . import damage
from .answers import as_written, is_blank, text_of
from .exercise import Exercise
from .headers import STUDENT
from .marking import PARTS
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
            return Paper(nothing, "Nothing was handed in.")
        if row.overflows:
            cells = ((name, cell) for name, cell in row.cells.items() if name != STUDENT)
            self._marks.unread += [(student.id, name, as_written(cell)) for name, cell in cells]
            return Paper(nothing, f"Unread: row {row.number} has more cells than the header.")
        points, feedback = [], []
        for number, item in enumerate(sheet.exercises, 1):
            if isinstance(item, Question):
                earned, remark = self._open_question(item, student, f"{number} points", row)
            else:
                earned, remark = self._exercise(item, student, number, row)
            points.append(earned)
            feedback.append(f"Exercise {number}: {remark}")
        return Paper(points, " ".join(feedback))

    def _exercise(
        self, item: Exercise, student: Student, number: int, row: Row
    ) -> tuple[float, str]:
        answers, doubts = {}, {}
        for part in item.ask:
            cell, is_a_move = _cell(row, f"{number} {part}"), PARTS[part].takes_moves()
            # A workbook has a number where a CSV file has its digits, and both get the same marks.
            answers[part] = cell if isinstance(cell, NimKSum) else text_of(cell) or cell
            doubts[part] = damage.likely_change(cell, is_a_move)
            self.moves_missing_in_pandas += is_a_move and damage.is_missing_in_pandas(cell)
        grade = item._grade(answers, doubts)
        for part, text in grade._to_look_at.items():
            if part in grade.unread:
                self._marks.unread.append((student.id, f"{number} {part}", text))
            else:
                self._marks.blank.append((student.id, f"{number} {part}"))
        return grade.score * item.points, grade.feedback.replace("\n", " ")

    def _open_question(
        self, question: Question, student: Student, column: str, row: Row
    ) -> tuple[float, str]:
        if is_blank(cell := _cell(row, column)):
            self._marks._unmarked += 1
            self._marks._without_points.setdefault(column, []).append(student.id)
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
        return points, f"{points:g} of {question.points:g}."


def _cell(row: Row, column: str) -> object:
    cell = row.cells.get(column)
    return None if isinstance(cell, str) and cell.strip() == _NO_RESPONSE else cell
