"""A worksheet for each student of a class, and their marking."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from .._base.errors import InvalidPositionError
from .._base.inputs import wrong_type
from .._base.progress import counted
from .._base.public import public
from .._base.text import count_of
from . import damage, paper, tables
from .answers import as_written, is_blank
from .headers import STUDENT, Columns
from .marker import Marker
from .marks import Marks
from .roll import find, first_columns, key_of, roll_of, warn_of_lost_zeros, warn_of_unsteady_seeds
from .tables import Row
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
        # A pickle looks its sheets up in a dict, so no seed is used.
        if not isinstance(getattr(worksheet, "__self__", None), dict):
            warn_of_unsteady_seeds(self._roll)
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
        self,
        answers: object,
        *,
        keep: str | None = None,
        encoding: str | None = None,
        columns: Mapping[str, str] | None = None,
    ) -> Marks:
        """Mark the class from a CSV file, a workbook, a DataFrame or an iterable of mappings.

        Two rows for one student are refused, unless `keep` is "first" or "last". An `encoding`,
        such as "cp1250", is needed for a text file in neither Unicode nor Western European.
        `columns` says what the file's own headers mean, as in `{"Response 1": "1 outcome"}`.
        """
        if keep not in (None, "first", "last"):
            raise InvalidPositionError(f"keep is 'first' or 'last', not {keep!r}")
        names = self._columns()
        points = [name for name in names if name.endswith(" points")]
        table = tables.read_rows(
            answers, Columns(names, points, columns, self.__contains__), encoding
        )
        marks = Marks(self._roll)
        rows, marker = self._by_student(table, keep, marks), Marker(marks)
        warn_of_lost_zeros(self._roll, [row.cells[STUDENT] for row in rows.values()])
        for key, student in counted(self._roll.items(), "papers"):
            marks._papers[key] = marker.paper(self._sheets[key], student, rows.get(key))
        if marker.moves_missing_in_pandas:
            damage.warn_of_missing_moves(marker.moves_missing_in_pandas)
        return marks

    def _by_student(self, table: list[Row], keep: str | None, marks: Marks) -> dict[str, Row]:
        rows: dict[str, Row] = {}
        for row in table:
            given = row.cells.get(STUDENT)
            if (key := key_of(given)) not in self._roll:
                no_id = f"row {row.number}, with no ID"
                marks.unknown.append(no_id if is_blank(given) else as_written(given).strip())
            elif key in rows and keep is None:
                raise InvalidPositionError(
                    f"student {self._roll[key].id} has rows {rows[key].number} and {row.number}; "
                    "delete one, or give keep='last' or keep='first'"
                )
            elif key not in rows or keep == "last":
                rows[key] = row
        return rows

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
