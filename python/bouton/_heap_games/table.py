"""What a table of Grundy values gives: the values, and their period."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, overload

from .._document import Displayed
from .._move import Immutable
from .._text import count_of

if TYPE_CHECKING:
    from .._document.blocks import Block

_SHOWN = 100


class Values(Sequence[int]):
    """Grundy values, read-only, at four bytes each. `numpy.asarray` takes them without a copy."""

    def __init__(self, data: bytes | memoryview) -> None:
        """Not for direct use."""
        self._view = data if isinstance(data, memoryview) else memoryview(data).cast("I")

    def __len__(self) -> int:
        return len(self._view)

    def __iter__(self) -> Iterator[int]:
        return iter(self._view)

    @overload
    def __getitem__(self, index: int) -> int: ...
    @overload
    def __getitem__(self, index: slice) -> Values: ...
    def __getitem__(self, index: int | slice) -> int | Values:
        return Values(self._view[index]) if isinstance(index, slice) else self._view[index]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Values | list | tuple):
            return NotImplemented
        return len(self) == len(other) and list(self) == list(other)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        import numpy

        return numpy.array(self._view, dtype) if copy else numpy.asarray(self._view, dtype)

    def __buffer__(self, flags: int, /) -> memoryview:
        return memoryview(self._view)

    def __reduce__(self) -> tuple[Any, ...]:
        return tuple, (self._view.tolist(),)

    def __repr__(self) -> str:
        more = f", … and {len(self) - _SHOWN:,} more" * (len(self) > _SHOWN)
        return f"[{', '.join(map(str, self[:_SHOWN]))}{more}]"


class Period(Immutable, Displayed):
    """A proved period: the values repeat every `length` heaps from heap `start` on, for ever.

    Both are the least. `exceptions` holds (heap, value) for the earlier heaps that break it.

    >>> SubtractionGame([1, 3, 4]).period()
    Period 7 from heap 0, proved by the periodicity theorem for subtraction games from the first
    11 values. The repeating values are [0, 1, 0, 1, 2, 3, 2]. There is no exception.
    """

    start: int
    length: int
    exceptions: tuple[tuple[int, int], ...]
    _proof: str
    _cycle: Sequence[int]

    def __init__(
        self,
        start: int,
        length: int,
        proof: str,
        exceptions: tuple[tuple[int, int], ...],
        cycle: Sequence[int],
    ) -> None:
        """Not for direct use."""
        self._set(start=start, length=length, exceptions=exceptions, _proof=proof, _cycle=cycle)

    def _sentences(self) -> list[str]:
        listed = [f"g({heap}) = {value}" for heap, value in self.exceptions[:40]]
        listed += ["…"] * (len(self.exceptions) > 40)
        exceptions = f"{count_of(len(self.exceptions), 'exception')}: {', '.join(listed)}."
        return [
            f"{self._proof[0].upper()}{self._proof[1:]}.",
            f"The repeating values are {self._cycle!r}.",
            f"Before that come {exceptions}" if listed else "There is no exception.",
        ]

    def __eq__(self, other: object) -> bool:
        return repr(self) == repr(other) if isinstance(other, Period) else NotImplemented

    def __hash__(self) -> int:
        return hash((self.start, self.length))

    def __repr__(self) -> str:
        return "\n".join(self._sentences())

    def _blocks(self) -> list[Block]:
        from .._document.blocks import Paragraph

        return [Paragraph(sentence) for sentence in self._sentences()]
