"""The table of a column addition."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from ..._base.text import SHOWN, count_of, number, short, superscript
from ..._native import letter
from ..._render.blocks import Block, Paragraph, Table

_WIDEST = 16


class Columns(NamedTuple):
    values: Sequence[int] = ()
    """The first of the `length` numbers."""
    length: int = 0
    k: int = 1
    ones: Sequence[int] = (0,)
    digits: Sequence[int] = (0,)
    total: int = 0
    total_text: str = ""

    @property
    def deciding(self) -> int | None:
        """The index of the leftmost column whose sum is not 0."""
        return next((at for at, digit in enumerate(self.digits) if digit), None)

    def worth(self, column: int) -> str:
        power = len(self.digits) - 1 - column
        return str(2**power) if len(self.digits) <= 10 else f"2{superscript(power)}"

    def as_wide_as(self, other: "Columns") -> "Columns":
        """With columns of zeros on the left, so that the two tables can be compared."""
        zeros = [0] * (len(other.digits) - len(self.digits))
        return self._replace(ones=[*zeros, *self.ones], digits=[*zeros, *self.digits])

    def equation(self) -> str:
        """The nim-sum, with its terms if they are few."""
        terms = " ⊕ ".join(map(number, self.values[:9]))
        return (
            f"{terms} = {number(self.total)}"
            if 1 < self.length < 9 and len(terms) < 70
            else number(self.total)
        )

    def blocks(
        self,
        name: Callable[[int, int], str],
        changed: Collection[int] = (),
        heading: str = "size",
    ) -> Iterator[Block]:
        width = len(self.digits)
        first = max(0, min(self.deciding or 0, width - _WIDEST))
        shown = range(first, min(width, first + _WIDEST))
        before, after = ["…"] if first > 0 else [], ["…"] if shown.stop < width else []

        def row(label: str, size: str, cell: Callable[[int], object]) -> list[str]:
            return [label, size, *before, *(str(cell(column)) for column in shown), *after]

        def binary(index: int, value: int) -> list[str]:
            return row(name(index, value), short(value), lambda at: value >> (width - 1 - at) & 1)

        rows = [binary(index, value) for index, value in enumerate(self.values[:SHOWN])]
        if self.length > SHOWN:
            rows.append(row(f"{self.length - SHOWN:,} more", "…", lambda _: ""))
        footer = [row("ones", "", self.ones.__getitem__)]
        if self.k == 1:
            footer.append(row("nim-sum", short(self.total), self.digits.__getitem__))
        else:
            footer.append(row(f"mod {self.k + 1}", "", self.digits.__getitem__))
        # After a move there is nothing left to decide, though in misère play a 1 may remain.
        deciding = None if changed else self.deciding
        marked = None if deciding is None else 2 + len(before) + deciding - first
        marked_rows = {index for index in changed if index < SHOWN}
        yield Table(row("", heading, self.worth), rows, footer, marked, marked_rows)
        legend = []
        if marked is not None:
            which = "is odd" if self.k == 1 else "does not come to 0"
            legend.append(f"The marked column is the leftmost one that {which}.")
        if marked_rows:
            legend.append("The marked rows have changed.")
        if width > _WIDEST:
            legend.append(f"Of the {count_of(width, 'column')}, {_WIDEST} are shown.")
        if legend:
            yield Paragraph(" ".join(legend))


def addition(columns: Columns) -> Iterator[Block]:
    yield from columns.blocks(lambda index, _: letter(index), heading="number")
    if columns.k == 1:
        yield Paragraph(f"The nim-sum is {columns.equation()}.")
    else:
        yield Paragraph(f"The columns added mod {columns.k + 1} give {columns.total_text}.")
