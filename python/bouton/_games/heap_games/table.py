"""What a table of Grundy values gives: the values, and their period."""

from __future__ import annotations

import operator
import sys
from collections.abc import Iterator, Sequence
from typing import Any, overload

from ... import _native
from ..._base.immutable import Immutable
from ..._base.public import public
from ..._base.text import capitalised, count_of, first_few
from ..._render.blocks import Block, Paragraph
from ..._render.document import Displayed

_SHOWN = 100
_EXCEPTIONS_SHOWN = 40
_AT_ONCE = 4096


def _step(heaps: range) -> int:
    """The step of a slice may be any size where it is never taken."""
    return heaps.step if len(heaps) > 1 else 1


@public
class Values(Sequence[int]):
    """Grundy values, read-only, at four bytes each. `numpy.asarray` takes them without a copy.

    >>> values = OctalGame("kayles").values(100)
    >>> values[7], values[:5], max(values)
    (2, [0, 1, 2, 3, 1], 8)
    """

    def __init__(self, table: _native.Values, heaps: range) -> None:
        """Not for direct use."""
        self._table, self._heaps = table, heaps

    def __len__(self) -> int:
        return len(self._heaps)

    def __iter__(self) -> Iterator[int]:
        for first in range(0, len(self), _AT_ONCE):
            heaps = self._heaps[first : first + _AT_ONCE]
            yield from self._table.pick(heaps.start, _step(heaps), len(heaps))

    @overload
    def __getitem__(self, index: int) -> int: ...
    @overload
    def __getitem__(self, index: slice) -> Values: ...
    def __getitem__(self, index: int | slice) -> int | Values:
        if isinstance(index, slice):
            return Values(self._table, self._heaps[index])
        if not -len(self) <= operator.index(index) < len(self):
            raise IndexError(f"there are only {count_of(len(self), 'value')}")
        return self._table.pick(self._heaps[index], 1, 1)[0]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Values | list | tuple):
            return NotImplemented
        return len(self) == len(other) and all(map(operator.eq, self, other))

    @property
    def __array_interface__(self) -> dict[str, object]:
        # NumPy holds this object, and so the table, for as long as the array lives.
        first = self._heaps.start if self._heaps else 0
        return {
            "version": 3,
            "typestr": "<u4" if sys.byteorder == "little" else ">u4",
            "shape": (len(self),),
            "strides": (4 * _step(self._heaps),),
            "data": (self._table.address() + 4 * first, True),
        }

    def __reduce__(self) -> tuple[Any, ...]:
        return tuple, (list(self),)

    def __repr__(self) -> str:
        more = f", … and {len(self) - _SHOWN:,} more" if len(self) > _SHOWN else ""
        return f"[{', '.join(map(str, self[:_SHOWN]))}{more}]"


@public
class Period(Immutable, Displayed):
    """A proved period: the values repeat every `length` heaps from heap `start` on, for ever.

    Both are the least.

    >>> SubtractionGame([1, 3, 4]).period()
    Period 7 from heap 0, proved by the periodicity theorem for subtraction games from the first
    11 values. The repeating values are [0, 1, 0, 1, 2, 3, 2]. There is no exception.
    """

    start: int
    length: int
    _rules: Any
    """The `HeapGame` whose period this is."""
    _proof: _native.Period
    _cycle: Values

    def __init__(self, rules: Any, native: _native.Period) -> None:
        """Not for direct use."""
        start, length, _ = native.numbers()
        cycle = rules.values(start + length)[start:]
        self._set(start=start, length=length, _rules=rules, _proof=native, _cycle=cycle)

    @property
    def exceptions(self) -> tuple[tuple[int, int], ...]:
        """Each heap before `start` that breaks the period, with its value."""
        return tuple(self._rules._native.exceptions(self._proof, self.start)[0])

    def _sentences(self) -> list[str]:
        first, count = self._rules._native.exceptions(self._proof, _EXCEPTIONS_SHOWN + 1)
        listed = first_few([f"g({heap}) = {value}" for heap, value in first], _EXCEPTIONS_SHOWN)
        exceptions = f"{count_of(count, 'exception')}: {listed}"
        return [
            f"{capitalised(str(self._proof))}.",
            f"The repeating values are {self._cycle!r}.",
            f"Before that there {'is' if count == 1 else 'are'} {exceptions}."
            if listed
            else "There is no exception.",
        ]

    def __eq__(self, other: object) -> bool:
        return bool(self._rules == other._rules) if isinstance(other, Period) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._rules)

    def __reduce__(self) -> tuple[Any, ...]:
        return self._rules.period, (self._proof.numbers()[2],)

    def __repr__(self) -> str:
        return "\n".join(self._sentences())

    def _blocks(self) -> list[Block]:

        return [Paragraph(sentence) for sentence in self._sentences()]
