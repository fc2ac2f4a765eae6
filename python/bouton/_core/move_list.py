from __future__ import annotations

import operator
import sys
from collections.abc import Callable, Iterator
from itertools import islice, zip_longest
from typing import Any, Generic, Protocol, SupportsIndex, TypeVar, overload

from .. import _native as _rust
from .._base.errors import IllegalMoveError, LimitError
from .._base.limits import LIMITS, limits
from .._base.pickling import PickledAsCall
from .._base.public import public
from .._base.text import SHOWN, count_of, number
from .._render.blocks import Block, Bullets, Paragraph
from .._render.document import Displayed
from .move import Move

M = TypeVar("M", bound=Move, covariant=True)

_COMPARED = 10_000
_LARGEST_BATCH = 2**20


class _Start(Protocol[M]):
    """What a list needs of the position whose moves it holds."""

    _native: _rust.Position

    def _wrap_move(self, native: _rust.Move) -> M: ...
    def _read_move(self, move: Move | str | None, fields: dict[str, Any]) -> _rust.Move: ...


@public
class MoveList(PickledAsCall, Displayed, Generic[M]):
    """A lazy list of moves, which behaves like a `range`. `in` takes a move or its text.

    >>> moves = Nim([10**30, 3]).moves()
    >>> moves.count() == 10**30 + 3, str(moves[-1]), "take 4 from heap B" in moves
    (True, 'take 3 from heap B', False)
    """

    def __init__(
        self,
        position: _Start[M],
        native: _rust.MoveList,
        wins: Callable[[_rust.Position], bool] | None = None,
    ) -> None:
        """Not for direct use. With `wins`, these are the moves whose result passes that test."""
        self._position, self._native, self._wins = position, native, wins
        self._count: int | None = None

    def count(self) -> int:
        """How many moves there are, also where `len` overflows.

        Raises `LimitError` for a large Moore position whose moves are too many to count.
        """
        if self._count is None:
            self._count = self._native.count()
        return self._count

    def __len__(self) -> int:
        if self.count() > sys.maxsize:
            raise OverflowError("there are too many moves for len(); use count()")
        return self.count()

    def __bool__(self) -> bool:
        return next(iter(self._native), None) is not None

    def __iter__(self) -> Iterator[M]:
        return (self._position._wrap_move(native) for native in self._native)

    def __reversed__(self) -> Iterator[M]:
        # Each batch takes a pass over the list, so they grow, to keep the passes few.
        end, size = self.count(), 16
        while end > 0:
            yield from reversed(self._pick(range(max(0, end - size), end)))
            end, size = end - size, min(4 * size, _LARGEST_BATCH)

    @overload
    def __getitem__(self, index: SupportsIndex) -> M: ...
    @overload
    def __getitem__(self, index: slice) -> list[M]: ...
    def __getitem__(self, index: SupportsIndex | slice) -> M | list[M]:
        if isinstance(index, slice):
            return self._slice(index)
        place = operator.index(index)
        place += self.count() if place < 0 else 0
        found = self._pick(range(place, place + 1)) if place >= 0 else []
        if not found:
            raise IndexError("move index out of range")
        return found[0]

    def _slice(self, bounds: slice) -> list[M]:
        start, stop, step = bounds.start or 0, bounds.stop, bounds.step or 1
        if stop is not None and min(start, stop, step) >= 0 and max(start, stop, step) <= 100_000:
            return list(islice(self, start, stop, bounds.step))
        indices = range(self.count())[bounds]
        if indices[_rust.MAX_ITEMS :]:
            raise LimitError("a slice may hold at most 20,000,000 moves; iterate instead")
        return self._pick(indices) if indices.step > 0 else self._pick(indices[::-1])[::-1]

    def _pick(self, indices: range) -> list[M]:
        natives = self._native.pick(indices.start, indices.step, len(indices))
        return [self._position._wrap_move(native) for native in natives]

    def __contains__(self, move: object) -> bool:
        if not isinstance(move, Move | str):
            return False
        try:
            after = self._position._native.play(self._position._read_move(move, {}))
        except IllegalMoveError:
            return False
        return self._wins is None or self._wins(after)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, MoveList | list):
            return NotImplemented
        pairs = zip_longest(self, other, fillvalue=object())
        if isinstance(other, list):
            return all(ours == theirs for ours, theirs in pairs)
        if any(ours != theirs for ours, theirs in islice(pairs, _COMPARED)):
            return False
        if self._source() == other._source() or next(pairs, None) is None:
            return True
        if self.count() != other.count():
            return False
        if self.count() > 100 * _COMPARED:
            raise LimitError("these lists of moves begin alike, and are too long to compare")
        return self == list(other)

    def _source(self) -> tuple[object, bool]:
        return self._position, self._wins is None

    def _summary(self) -> tuple[str, list[M], list[str]]:
        """How many there are, the first few, and a line for the rest if there are more."""
        noun = "move" if self._wins is None else "winning move"
        shown = self[: SHOWN + 1]
        if len(shown) <= SHOWN:
            return count_of(len(shown), noun) if shown else f"no {noun}s", shown, []
        try:
            with limits(moves=LIMITS.get()[1] // 10):  # A display should not keep anyone waiting.
                total = self.count()
        except LimitError:
            return f"more than {SHOWN} {noun}s", shown[:SHOWN], ["and more"]
        return count_of(total, noun), shown[:SHOWN], [f"and {number(total - SHOWN)} more"]

    def __repr__(self) -> str:
        heading, shown, rest = self._summary()
        lines = [_rust.abbreviate(str(move)) for move in shown] + rest
        if len(lines) <= 1:
            return ": ".join([heading, *lines])
        return "\n  ".join([f"{heading}:", *lines])

    def _blocks(self) -> list[Block]:

        heading, shown, rest = self._summary()
        return [Paragraph("", lead=heading), Bullets([*map(str, shown), *rest])]
