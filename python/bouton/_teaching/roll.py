"""The students of a class, whose IDs may come back from a spreadsheet in another form."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any, NamedTuple

from .._base.errors import InvalidPositionError
from .._base.inputs import wrong_type
from .answers import is_blank, text_of
from .tables import STUDENT

_MOST = 100_000


class Student(NamedTuple):
    id: int | str
    name: str

    def label(self) -> str:
        return f"{self.name} ({self.id})" if self.name else str(self.id)


def key_of(student: object) -> str:
    """The same for 27001, "27001", "27,001", "27001,0" and "027001", and whatever the case."""
    text = unicodedata.normalize("NFKC", text_of(student) or "").strip().removeprefix("'")
    if number := re.fullmatch(r"([0-9]+|[0-9]{1,3}(?:[ ,.'][0-9]{3})+)(?:[.,]00?)?", text):
        return re.sub("[^0-9]", "", number[1]).lstrip("0") or "0"
    return " ".join(text.casefold().split())


def roll_of(students: Iterable[Any] | Mapping[Any, str]) -> dict[str, Student]:
    # A DataFrame would give the names of its columns.
    is_table = type(students).__name__ == "DataFrame"
    if not isinstance(students, Iterable) or isinstance(students, str | bytes) or is_table:
        raise wrong_type("students", "a list of IDs, or a mapping from IDs to names", students)
    roll: dict[str, Student] = {}
    for given in islice(students, _MOST + 1):
        if not (key := key_of(given)):
            raise wrong_type("each student", "a whole number or some text", given)
        if key in roll:
            raise InvalidPositionError(f"student {given} is in the class list twice")
        name = students[given] if isinstance(students, Mapping) else None
        student = str(given).strip() if isinstance(given, str) else int(given)
        roll[key] = Student(student, "" if is_blank(name) else str(name).strip())
    if not 0 < len(roll) <= _MOST:
        raise InvalidPositionError(f"a class has from 1 to {_MOST:,} students")
    return roll


def first_columns(roll: Mapping[str, Student]) -> list[list[int | str]]:
    """A header, and a row for each student, with the ID and, if anyone has one, the name."""
    if any(student.name for student in roll.values()):
        return [[STUDENT, "name"], *([student.id, student.name] for student in roll.values())]
    return [[STUDENT], *([student.id] for student in roll.values())]


def find(roll: Mapping[str, Student], student: object) -> str:
    if (key := key_of(student)) not in roll:
        raise KeyError(f"there is no student {student!r} in the class")
    return key
