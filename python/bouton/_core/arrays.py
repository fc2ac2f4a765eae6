"""Nim-sums and nim products of NumPy arrays. Imported only with an array in hand."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .. import _native
from .._base.errors import InvalidPositionError
from .._base.inputs import integer, item_name, whole


def _of_integers(given: Any, neutral: int) -> NDArray[Any]:
    if hasattr(given, "mask") and np.ma.is_masked(given):
        raise TypeError(f"the array has masked entries; fill them with {neutral} to leave them out")
    array = np.asarray(given)
    if array.dtype.kind not in "iuO":
        raise TypeError(f"the array must hold whole numbers, but its dtype is {array.dtype}")
    return array


def _negative(array: NDArray[Any]) -> InvalidPositionError:
    return InvalidPositionError(f"the array holds {array.min()}, but no entry can be negative")


def nim_product_of_arrays(one: object, other: object) -> Any:
    a, b = _of_integers(one, 1), _of_integers(other, 1)
    if "O" in (a.dtype.kind, b.dtype.kind):
        return np.frompyfunc(_product_of_objects, 2, 1)(a, b)
    products = np.empty(np.broadcast_shapes(a.shape, b.shape), np.uint64)
    _native.nim_products(_words(a, products.shape), _words(b, products.shape), products.reshape(-1))
    # The numbers of each unsigned dtype are a field, so the larger one holds every product.
    return products.astype(f"u{max(a.itemsize, b.itemsize)}", copy=False)[()]


def _product_of_objects(a: object, b: object) -> int:
    return _native.nim_product(whole(a, "an entry"), whole(b, "an entry"))


def _words(array: NDArray[Any], shape: tuple[int, ...]) -> NDArray[Any]:
    if array.dtype.kind == "i" and array.min(initial=0) < 0:
        raise _negative(array)
    if array.dtype == np.int64:
        array = array.view(np.uint64)  # This saves a copy.
    spread = np.broadcast_to(array, shape)
    return np.require(spread, np.uint64, ["C_CONTIGUOUS", "ALIGNED"]).reshape(-1)


def nim_sum_of_array(array: NDArray[Any], axis: int | None) -> Any:
    array = _of_integers(array, 0)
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
        raise _negative(array)
    return sums.view(array.dtype).reshape(before + after)
