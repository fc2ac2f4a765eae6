"""How a class did, for the projector."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from copy import deepcopy
from typing import Any, TypedDict

from .._base.immutable import Immutable
from .._base.public import public
from .._base.text import count_of
from .._render import plain
from .._render.blocks import Block, Bullets, Paragraph, Table
from .._render.document import Displayed

_STATUSES = ("right", "wrong", "unread", "blank")
_COMMONEST = 3


class MarkedPart(TypedDict):
    """One student's answer to one part. It is a plain dict, so a pickle holds no class."""

    student: int | str
    exercise: int
    part: str
    answer: str
    status: str
    points: float
    slip: str | None


@public
class Summary(Immutable, Displayed, Mapping[str, dict[str, Any]]):
    """For each column, the number of "right", "wrong", "unread" and "blank" answers, and "slips".

    >>> quiz = Assignment(lambda _: Worksheet([Exercise(Nim([3, 5]), "nim_sum")]), [1, 2])
    >>> marks = quiz.grade([{"student": 1, "1 nim_sum": 6}, {"student": 2, "1 nim_sum": 8}])
    >>> marks.summary()["1 nim_sum"]
    {'right': 1, 'wrong': 1, 'unread': 0, 'blank': 0, 'slips': {'added with carrying': 1}}
    """

    _columns: dict[str, dict[str, Any]]

    def __init__(self, columns: dict[str, dict[str, Any]]) -> None:
        """Not for direct use."""
        self._set(_columns=columns)

    @property
    def slips(self) -> dict[str, int]:
        """How many answers had each slip, in all the columns together. The commonest is first."""
        total: Counter[str] = Counter()
        for counts in self._columns.values():
            total.update(counts["slips"])
        return dict(total.most_common())

    def __getitem__(self, column: str) -> dict[str, Any]:
        return deepcopy(self._columns[column])

    def __iter__(self) -> Iterator[str]:
        return iter(self._columns)

    def __len__(self) -> int:
        return len(self._columns)

    def __reduce__(self) -> tuple[Any, ...]:
        return Summary, (self._columns,)

    def __repr__(self) -> str:
        return plain.render(self._blocks())

    def _blocks(self) -> list[Block]:
        if not self._columns:
            return [Paragraph("These marks hold no answers to sum up.")]
        rows, shares = [], []
        for column, counts in self._columns.items():
            numbers = [counts[status] for status in _STATUSES]
            shares.append(counts["right"] / sum(numbers))
            rows.append([column, *map(str, numbers), f"{shares[-1]:.0%}"])
        blocks: list[Block] = [Table(["question", *_STATUSES, "% right"], rows, bars=shares)]
        if any(column.endswith(" points") for column in self._columns):
            note = "In a column of points, right means full points, and unread not yet marked."
            blocks.append(Paragraph(note))
        return [*blocks, *self._on_slips()]

    def _on_slips(self) -> list[Block]:
        if not self.slips:
            return []
        name, count = next(iter(self.slips.items()))
        lines = []
        for column, counts in self._columns.items():
            first = [f"{slip} ({times})" for slip, times in counts["slips"].items()][:_COMMONEST]
            lines += [f"{column}: {'; '.join(first)}"] if first else []
        commonest = f"{name}, in {count_of(count, 'answer')}."
        return [Paragraph(commonest, lead="Commonest slip:"), Bullets(lines)]


def summarised(parts: Iterable[MarkedPart]) -> Summary:
    """A student who handed nothing in is not counted."""
    statuses: dict[str, Counter[str]] = {}
    slips: dict[str, Counter[str]] = {}
    for part in sorted(parts, key=lambda part: part["exercise"]):
        column = f"{part['exercise']} {part['part']}"
        if part["status"] in _STATUSES:
            statuses.setdefault(column, Counter())[part["status"]] += 1
            slips.setdefault(column, Counter()).update(filter(None, [part["slip"]]))
    return Summary(
        {
            column: {status: counts[status] for status in _STATUSES}
            | {"slips": dict(slips[column].most_common())}
            for column, counts in statuses.items()
        }
    )
