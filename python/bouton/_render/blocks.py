"""The parts of a document. All text in them is plain, and each renderer escapes it."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple, TypeAlias

from .figure import Figure
from .formulas import Formula

_BAR = 20


class Heading(NamedTuple):
    text: str
    level: int = 2


class Paragraph(NamedTuple):
    text: str
    lead: str = ""
    """Words in bold before the text."""


class Mathematics(NamedTuple):
    """A paragraph with formulas in it."""

    pieces: Sequence[str | Formula]


class Picture(NamedTuple):
    draw: Callable[[], Figure]
    """Called only by the formats that show pictures."""
    text: str = ""
    """What plain text shows instead."""


class PictureNote(NamedTuple):
    """A remark on pictures, which a format without them leaves out."""

    text: str


class Bullets(NamedTuple):
    items: Sequence[str | Mathematics]
    pictures: Sequence[Picture] = ()
    """One for each of the first items."""


def pieces_of(item: str | Mathematics) -> Sequence[str | Formula]:
    return [item] if isinstance(item, str) else item.pieces


class Table(NamedTuple):
    """Rows under a header. The first column is set left, and the others right."""

    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    footer: Sequence[Sequence[str]] = ()
    marked_column: int | None = None
    marked_rows: Collection[int] = ()
    bars: Sequence[float] = ()
    """A share from 0 to 1 for each row, to draw after its last cell."""

    def with_bars(self) -> Table:
        """The bars as a column of text."""
        if not self.bars:
            return self
        drawn = (("█" * round(_BAR * share)).ljust(_BAR, "░") for share in self.bars)
        rows = [[*row, bar] for row, bar in zip(self.rows, drawn, strict=True)]
        return Table([*self.header, ""], rows)


Block: TypeAlias = Heading | Paragraph | Mathematics | Picture | PictureNote | Bullets | Table
