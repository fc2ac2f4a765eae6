"""Nim-sum, nim_k-sum and mex."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING, Any, Self, SupportsIndex, overload

from .. import _native
from .._base.inputs import Counts, counts, item_name, items, k_of_columns, reported
from .._base.public import public
from .explain.columns import Columns, addition
from .explain.explanation import Explanation

if TYPE_CHECKING:
    from numpy.typing import NDArray


@overload
def nim_sum(values: Counts = (), *more: SupportsIndex, axis: None = None) -> int: ...
@overload
def nim_sum(values: NDArray[Any], *, axis: int) -> NDArray[Any]: ...
@public
def nim_sum(values: Counts = (), *more: SupportsIndex, axis: int | None = None) -> Any:
    """Add the binary columns mod 2. With a NumPy array, `axis` adds along one axis only.

    >>> nim_sum([12, 19, 27]), nim_sum(3, 5)
    (4, 6)
    """
    numpy = sys.modules.get("numpy")
    if numpy is not None and isinstance(values, numpy.ndarray) and not more:
        from .arrays import nim_sum_of_array  # It needs NumPy, which may be missing.

        return nim_sum_of_array(values, axis)
    if axis is not None:
        raise TypeError("axis is only for one NumPy array")
    return _native.nim_sum(items(values, more), item_name)


@public
def mex(values: Counts = (), *more: SupportsIndex) -> int:
    """The least whole number from 0 up that is not among the values.

    >>> mex({0, 1, 3})
    2
    """
    return _native.mex(reported(counts(values, more, unordered=True)))


@public
class NimKSum(int):
    """The result of `nim_k_sum`: an int that prints in base k + 1. It is not a Grundy value.

    >>> total = nim_k_sum([3, 3, 1], k=2)
    >>> total, total.digits, int(total)
    (20₃, (2, 0), 6)
    """

    _digits: tuple[int, ...]
    _text: str

    def __new__(cls, value: int, digits: list[int], text: str) -> Self:
        """Not for direct use."""
        total = super().__new__(cls, value)
        total._digits, total._text = tuple(digits), text
        return total

    @property
    def digits(self) -> tuple[int, ...]:
        """The digits from the left, without leading zeros."""
        return self._digits

    def __reduce__(self) -> tuple[Any, ...]:
        return NimKSum, (int(self), list(self._digits), self._text)

    def __repr__(self) -> str:
        return self._text


@public
def nim_k_sum(values: Counts, k: int) -> NimKSum:
    """Add the binary columns mod k + 1.

    >>> nim_k_sum([13, 10, 9, 8, 8, 5], k=2)
    2210₃
    """
    return NimKSum(*_native.nim_k_sum(reported(counts(values)), k_of_columns(k)))


@public
def nim_sum_table(values: Counts, k: int = 1) -> Explanation:
    """Show the addition of the binary columns mod k + 1.

    >>> "12 ⊕ 19 ⊕ 27 = 4" in str(nim_sum_table([12, 19, 27]))
    True
    """

    numbers, k = reported(counts(values)), k_of_columns(k)
    table = Explanation(addition(Columns(**_native.column_table(numbers, k))))
    return table._pickled_as(nim_sum_table, numbers.to_tuple(), k)
