"""The students of a class, whose IDs may come back from a spreadsheet in another form."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any, NamedTuple

from .._base.errors import InvalidPositionError
from .._base.inputs import wrong_type
from .._base.text import literal
from .._base.warnings import NimWarning, warn
from .answers import is_blank, text_of
from .headers import STUDENT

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
    if type(students).__name__ == "Series" and _may_have_ids_in_its_index(students):
        first = next(iter(roll.values())).id
        warn(
            NimWarning(
                f"the values of this Series, such as {literal(first)}, are taken for the IDs. If "
                "its index has the IDs, give series.to_dict(); if not, give list(series)."
            )
        )
    return roll


def _may_have_ids_in_its_index(series: Any) -> bool:
    """Whether the index is more than the numbers of the rows, and the values may be names."""
    numbers_the_rows = series.index.name is None and set(series.index) == set(range(len(series)))
    are_ids = all(re.fullmatch(r"\S*[0-9]\S*", str(value).strip()) for value in series)
    return not (numbers_the_rows or are_ids)


def warn_of_unsteady_seeds(roll: Mapping[str, Student]) -> None:
    """Marking takes "027001" for 27001, but as seeds the two give different exercises."""
    for key, student in roll.items():
        if key.isdigit() and str(student.id) != key:
            return _warn_of_two_seeds(
                student.id, key, "Keep the IDs as text, in the same form, until the class is marked"
            )


def warn_of_lost_zeros(roll: Mapping[str, Student], written: Iterable[object]) -> None:
    """For IDs that have leading zeros in the answers, and none in the class list."""
    for given in written:
        key = key_of(given)
        if isinstance(given, str) and re.match(r"\s*0[0-9]", given) and str(roll[key].id) == key:
            return _warn_of_two_seeds(
                given, key, "Check that the sheets were printed from a class list without the zeros"
            )


def _warn_of_two_seeds(written: object, number: str, advice: str) -> None:
    warn(
        NimWarning(
            f"{literal(written)} and {number} are one student, but as seeds they give different "
            f"exercises. {advice}, or the marks may be for other sheets than were handed out."
        )
    )


def first_columns(roll: Mapping[str, Student]) -> list[list[int | str]]:
    """A header, and a row for each student, with the ID and, if anyone has one, the name."""
    if any(student.name for student in roll.values()):
        return [[STUDENT, "name"], *([student.id, student.name] for student in roll.values())]
    return [[STUDENT], *([student.id] for student in roll.values())]


def find(roll: Mapping[str, Student], student: object) -> str:
    if (key := key_of(student)) not in roll:
        raise KeyError(f"there is no student {student!r} in the class")
    return key
