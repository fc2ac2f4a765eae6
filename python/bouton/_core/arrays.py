"""Nim-sums of NumPy arrays. Imported only with an array in hand."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .. import _native
from .._base.errors import InvalidPositionError
from .._base.inputs import integer, item_name


def nim_sum_of_array(array: NDArray[Any], axis: int | None) -> Any:
    if hasattr(array, "mask") and np.ma.is_masked(array):
        raise TypeError("the array has masked entries; fill them with 0 to leave them out")
    array = np.asarray(array)
    if array.dtype.kind not in "iuO":
        raise TypeError(f"the array must hold whole numbers, but its dtype is {array.dtype}")
    if axis is None:
        array, axis = array.ravel("K"), 0
    axis = integer(axis, "axis")
    rows = np.moveaxis(array, axis, -1)  # It raises NumPy's own error for a bad axis.
    axis %= array.ndim
    if array.dtype.kind == "O":
        sums = np.empty(rows.shape[:-1], object)
        for row in np.ndindex(sums.shape):
            sums[row] = _native.nim_sum(rows[row].tolist(), item_name)
    elif array.flags.f_contiguous:
        sums = _along(array.T, array.ndim - 1 - axis).T
    else:
        sums = _along(array, axis)
    return sums if sums.ndim else int(sums)


def _along(array: NDArray[Any], axis: int) -> NDArray[Any]:
    array = np.require(array, array.dtype.newbyteorder("="), ["C_CONTIGUOUS", "ALIGNED"])
    before, after = array.shape[:axis], array.shape[axis + 1 :]
    outer, inner, unsigned = math.prod(before), math.prod(after), f"u{array.itemsize}"
    sums = np.empty((outer, 1, inner), unsigned)
    all_bits = _native.nim_sums(array.reshape(outer, array.shape[axis], inner).view(unsigned), sums)
    if all_bits > np.iinfo(array.dtype).max:
        raise InvalidPositionError(f"the array holds {array.min()}, but no entry can be negative")
    return sums.view(array.dtype).reshape(before + after)
