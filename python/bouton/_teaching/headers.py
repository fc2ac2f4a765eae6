"""Which column of a table holds the student, and which each answer."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence

from .._base.errors import InvalidPositionError
from .._base.inputs import wrong_type
from .._base.text import cut, join
from .answers import is_blank, text_of

STUDENT = "student"
_STUDENT_HEADERS = (STUDENT, "student id", "id number", "sis id", "sid", "id")
_AN_ID = re.compile("(what is |enter )?(your )?student ?(id|number|no|id number)")
_A_RESPONSE = re.compile(r"\bresponse\b|^[0-9]+: ")
"""How Moodle, Gradescope and Canvas head the column of an answer."""
_REPEAT = re.compile(r"\.[0-9]+$")

Cells = Sequence[object]


def column_name(header: object) -> str:
    """The usual name for "Q1: Nim-sum" and "nim_sum 1" is "1 nim_sum"."""
    words = _words(header)
    numbers = [word.lstrip("0") for word in words if word.isdigit()]
    if len(numbers) != 1:
        return "student id" if _AN_ID.fullmatch(name := " ".join(words)) else name
    fillers = ("q", "ex", "exercise", "question")
    return f"{numbers[0]} {'_'.join(w for w in words if not w.isdigit() and w not in fillers)}"


class Columns:
    """The `names` that marking looks for, in the order of the sheet. The `optional` may be missing.

    `meanings` is the teacher's word on the table's own headers.
    """

    def __init__(
        self,
        names: Sequence[str],
        optional: Collection[str],
        meanings: Mapping[str, str] | None,
        is_student: Callable[[object], bool],
    ) -> None:
        self._names, self._is_student = names, is_student
        self._needed = [name for name in names if name not in optional]
        if not isinstance(meanings, Mapping | None):
            raise wrong_type("columns", "a dict from the file's headers to our names", meanings)
        self._meanings = {header: self._known(name) for header, name in (meanings or {}).items()}

    def fit(self, header: Cells) -> int:
        """How many known columns a row has, if it is the header."""
        return len({*self._names, *_STUDENT_HEADERS}.intersection(self._named(header)))

    def check(self, header: Cells) -> None:
        """Refuses a header that lacks a column."""
        if absent := [repr(given) for given in self._meanings if not _matches(given, header)]:
            raise InvalidPositionError(f"columns= names {join(absent)}, but {_listed(header)}")
        names = self._named(header)
        student = self._student_column(names, [])
        known = {STUDENT if name == student else name for name in names}
        if missing := [name for name in (STUDENT, *self._needed) if name not in known]:
            raise InvalidPositionError(
                f"the answers have no column {join([repr(name) for name in missing])}; "
                f"{_listed(header)}\n"
                "Say what the headers mean. Check this guess, and fill in any blanks:\n"
                f"    grade(answers, columns={self._guess(header, missing)!r})"
            )

    def places(self, header: Cells, rows: Sequence[Cells]) -> dict[str, int]:
        """The index of each column that is there. One that is there twice is refused."""
        names = self._named(header)
        student = self._student_column(names, rows)
        wanted = [student, *self._names]
        if twice := [repr(name) for name in wanted if names.count(name) > 1]:
            raise InvalidPositionError(f"the answers have more than one column {join(twice)}")
        found = (name for name in wanted if name in names)
        return {STUDENT if name == student else name: names.index(name) for name in found}

    def _known(self, given: object) -> str:
        if (name := column_name(given)) not in (STUDENT, *self._names):
            known = cut(join([repr(name) for name in (STUDENT, *self._names)]), 600)
            raise InvalidPositionError(
                f"columns= maps a header to {given!r}, but the columns to mark are {known}"
            )
        return name

    def _named(self, header: Cells) -> list[str]:
        taken = set(self._meanings.values())
        if STUDENT in taken:
            taken.update(_STUDENT_HEADERS)
        names = ["" if name in taken else name for name in map(column_name, _as_typed(header))]
        for given, name in self._meanings.items():
            for at in _matches(given, header):
                names[at] = name
        return names

    def _student_column(self, names: list[str], rows: Sequence[Cells]) -> str:
        """An export may have several IDs, such as its own. The one that fits the class is meant."""

        def students_in(name: str) -> int:
            at = names.index(name)
            return sum(self._is_student(row[at]) for row in rows if at < len(row))

        found = [name for name in _STUDENT_HEADERS if name in names]
        # Microsoft Forms numbers its responses under "ID", beside "Start time".
        if "id" in found and "start time" in names:
            found.remove("id")
        return max(found, key=students_in) if len(found) > 1 else next(iter(found), STUDENT)

    def _guess(self, header: Cells, missing: list[str]) -> dict[str, str]:
        """For a message alone: a header that has the name's words, or the response in its place."""
        responses = [cell for cell in _labels(header) if _A_RESPONSE.search(_plain(cell))]
        in_order: dict[str, object] = {}
        for names in self._names, self._needed:
            if len(names) == len(responses):
                in_order = dict(zip(names, responses, strict=True))
        named = zip(_labels(header), self._named(header), strict=True)
        free = [cell for cell, name in named if name not in self._names]
        guess = dict(self._meanings)
        for name in missing:
            alike = [cell for cell in free if set(_words(name)) <= set(_words(cell))]
            alike = [cell for cell in alike if not _REPEAT.search(cell)]
            cell = in_order.get(name, alike[0] if len(alike) == 1 else None)
            guess[f"<header of {name}>" if cell is None else _shortened(cell, header)] = name
        return guess


def _words(header: object) -> list[str]:
    return re.findall(r"[^\W\d_]+|\d+", (text_of(header) or "")[:200].casefold())


def _plain(header: object) -> str:
    return "" if is_blank(header) else " ".join(str(header).casefold().split())


def _labels(header: Cells) -> list[str]:
    """Each header as text. A second "Move" is "Move.1", as in pandas, so that it can be named."""
    labels, times = [], Counter[str]()
    for cell in header:
        text = "" if is_blank(cell) else str(cell).strip()
        labels.append(f"{text}.{times[text]}" if text and times[text] else text)
        times[text] += 1
    return labels


def _as_typed(header: Cells) -> list[object]:
    """Without the numbers that pandas adds to repeated headers, which are those of no exercise."""
    texts = {cell for cell in header if isinstance(cell, str)}
    stems = (_REPEAT.sub("", cell) if isinstance(cell, str) else None for cell in header)
    return [stem if stem in texts else cell for cell, stem in zip(header, stems, strict=True)]


def _matches(given: object, header: Cells) -> list[int]:
    """Where the header has this text or, failing that, a longer one that starts with its words."""
    wanted, cells = _plain(given), [*map(_plain, _labels(header))]
    same = [at for at, cell in enumerate(cells) if cell == wanted]
    starts = f"{wanted} ", f"{wanted}:"
    return same or [at for at, cell in enumerate(cells) if cell.startswith(starts)]


def _listed(header: Cells) -> str:
    labels = [_shortened(label, header) for label in _labels(header) if label]
    return f"their header is: {cut(' | '.join(labels), 600) or 'empty'}"


def _shortened(cell: object, header: Cells) -> str:
    """Canvas puts a whole question in a header, and its first words are enough to name it."""
    words = str(cell).split()
    start = " ".join(words[:6])
    return start if len(words) <= 6 or len(_matches(start, header)) == 1 else " ".join(words)
