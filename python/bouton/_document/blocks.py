"""The parts of a document. All text in them is plain, and each renderer escapes it."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    from .._drawing import Figure


@dataclass(frozen=True)
class Heading:
    text: str
    level: int = 2


@dataclass(frozen=True)
class Paragraph:
    text: str
    lead: str = ""
    """Words in bold before the text."""


@dataclass(frozen=True)
class Picture:
    draw: Callable[[], Figure]
    """Called only by the formats that show pictures."""
    text: str = ""
    """What plain text shows instead."""


@dataclass(frozen=True)
class Bullets:
    items: Sequence[str]
    pictures: Sequence[Picture] = ()
    """One for each of the first items."""


@dataclass(frozen=True)
class Table:
    """Rows under a header. The first column is set left, and the others right."""

    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    footer: Sequence[Sequence[str]] = ()
    marked_column: int | None = None
    marked_rows: Collection[int] = ()


Block: TypeAlias = Heading | Paragraph | Picture | Bullets | Table
