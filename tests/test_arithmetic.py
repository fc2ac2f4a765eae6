import functools
import operator
import pickle

import numpy as np
import pytest
from bouton import InvalidPositionError, Nim, mex, nim_k_sum, nim_sum, nim_sum_table
from hypothesis import given
from hypothesis import strategies as st

numbers = st.lists(st.integers(0, 20) | st.integers(0, 2**200))


@given(numbers)
def test_nim_sum_is_xor(values):
    assert nim_sum(values) == nim_sum(*values) == functools.reduce(operator.xor, values, 0)


@given(numbers)
def test_mex_is_the_first_gap(values):
    assert mex(values) == min(set(range(len(values) + 1)) - set(values))


@given(numbers, st.integers(1, 12))
def test_nim_k_sum_adds_columns(values, k):
    digits = [sum(value >> column & 1 for value in values) % (k + 1) for column in range(201)]
    assert nim_k_sum(values, k) == sum(
        digit * (k + 1) ** place for place, digit in enumerate(digits)
    )


def test_nim_k_sum_prints_in_its_base():
    total = pickle.loads(pickle.dumps(nim_k_sum([13, 10, 9, 8, 8, 5], 2)))
    assert (str(total), f"{total}", total.digits) == ("2210₃", "2210₃", (2, 2, 1, 0))


def test_the_table_shows_the_addition():
    rows = [line.split() for line in str(nim_sum_table([12, 19, 27])).splitlines()]
    assert ["B", "19", "1", "0", "0", "1", "1"] in rows
    assert ["nim-sum", "4", "0", "0", "1", "0", "0"] in rows


@pytest.mark.parametrize(
    "dtype", [order + kind + size for order in "<>" for kind in "iu" for size in "1248"]
)
def test_arrays_of_any_layout(dtype):
    largest = np.iinfo(np.dtype(dtype)).max
    base = np.random.default_rng(1).integers(0, largest, (4, 9, 8), "u8", True).astype(dtype)
    unaligned = np.frombuffer(b"." + base.tobytes(), dtype, offset=1).reshape(base.shape)
    views = base.T, base.swapaxes(0, 1), base[::2, ::-1, 1:4], base[:0], base[0, 0], base[:1, :2]
    for array in base, unaligned, np.broadcast_to(base[0, 0], (3, 8)), *views:
        assert nim_sum(array) == np.bitwise_xor.reduce(array, axis=None)
        for axis in range(-array.ndim, array.ndim):
            expected = np.bitwise_xor.reduce(array, axis=axis)
            assert np.array_equal(nim_sum(array, axis=axis), expected)


@pytest.mark.parametrize("width", [1, 2, 3, 4, 5, 8, 200])
@pytest.mark.parametrize("rows", [63, 64, 65, 4099])
def test_every_row_of_a_long_table_is_read(rows, width):
    table = np.random.default_rng(rows).integers(0, 2**63, (rows, width))
    assert np.array_equal(nim_sum(table, axis=1), np.bitwise_xor.reduce(table, axis=1))
    for row in range(0, rows, 31):
        signed = table.copy()
        signed[row, -1] = -1
        with pytest.raises(InvalidPositionError, match="-1"):
            nim_sum(signed, axis=1)


@pytest.mark.parametrize("dtype", ["i1", "<i2", ">i2", "i4", "<i8", ">i8"])
@pytest.mark.parametrize("axis", [None, 0, 1])
def test_negative_entries_are_refused_even_where_they_cancel(dtype, axis):
    with pytest.raises(InvalidPositionError, match="-1"):
        nim_sum(np.array([[-1, -1, 5], [-1, -1, 7]], dtype), axis=axis)


@given(st.lists(st.integers(0, 9) | st.sampled_from([2**63 - 1, 2**63, 2**64, -1, True, 1.0])))
def test_the_quick_way_through_a_list_agrees_with_the_general_one(values):
    def answer(read, values):
        try:
            return read(values)
        except (TypeError, InvalidPositionError) as error:
            return str(error)

    for read in nim_sum, Nim:
        assert answer(read, values) == answer(read, iter(values))


def test_arrays_of_other_things_are_refused():
    with pytest.raises(ValueError, match="axis 2"):
        nim_sum(np.zeros((2, 2), int), axis=2)
    for array in np.array([3.0]), np.array([True]), np.ma.array([1, 2], mask=[0, 1]):
        with pytest.raises(TypeError):
            nim_sum(array)
