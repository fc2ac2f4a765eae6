import pickle
from functools import cache

import numpy as np
import pytest
from bouton import InvalidPositionError, Nimber, mex, nim_product, nim_product_table
from hypothesis import given
from hypothesis import strategies as st

# On both sides of the 64-bit boundary.
NUMBERS = st.sampled_from([4, 32, 63, 64, 65, 128, 300]).flatmap(
    lambda bits: st.integers(0, 2**bits)
)
NIMBERS = NUMBERS.map(Nimber)


@cache
def by_mex(x, y):
    return mex({by_mex(a, y) ^ by_mex(x, b) ^ by_mex(a, b) for a in range(x) for b in range(y)})


def test_the_definition():
    assert all(nim_product(x, y) == by_mex(x, y) for x in range(34) for y in range(20))


def test_any_number_of_factors():
    assert [nim_product(), nim_product(7), nim_product([2, 2, 2]), nim_product(2, 4, 16)] == [
        1, 7, 1, 128,
    ]  # fmt: skip
    assert nim_product(np.array([2, 2])) == 3


@given(NIMBERS, NIMBERS, NIMBERS)
def test_the_laws_of_a_field(a, b, c):
    assert (a * b, (a * b) * c, a * (b + c)) == (b * a, a * (b * c), a * b - a * c)
    assert a.sqrt() ** 2 == a == -a == pickle.loads(pickle.dumps(a))
    if b:
        assert (a / b * b, b * b.inverse(), b**-2 * b * b) == (a, Nimber(1), Nimber(1))


def test_numbers_past_the_limit_on_digits():
    fermat = 2 ** (2**19)
    assert nim_product(fermat, fermat) == 3 * fermat // 2
    assert repr(Nimber(10**5000)) == "*1" + "0" * 5000


@pytest.mark.parametrize(
    "code",
    ["x + 1", "1 + x", "x - 1", "2 * x", "x * 2", "x / 2", "1 / x", "x * 1.5", "x ** x", "x < x"],
)
def test_nimbers_do_not_mix_with_other_numbers(code):
    with pytest.raises(TypeError):
        eval(code, {"x": Nimber(5)})


def test_nothing_divides_by_zero():
    for divide in Nimber(0).inverse, lambda: Nimber(3) / Nimber(0), lambda: Nimber(0) ** -1:
        with pytest.raises(ZeroDivisionError):
            divide()


def test_a_negative_number_is_refused():
    for bad in (
        lambda: Nimber(-1),
        lambda: nim_product(2, -1),
        lambda: nim_product(np.array([-1]), 2),
    ):
        with pytest.raises(InvalidPositionError, match="negative"):
            bad()


@pytest.mark.parametrize("dtype", ["u1", "i1", "i4", ">u4", "i8", ">i8", "u8", "O"])
def test_arrays(dtype):
    top = 2**100 if dtype == "O" else int(np.iinfo(dtype).max)
    numbers = [0, 1, 2, top // 3, top - 1, top]
    row = np.array(numbers, dtype)
    table = nim_product(row[::-1, None], row)
    assert table.tolist() == [[nim_product(x, y) for y in numbers] for x in numbers[::-1]]
    assert table.dtype == (object if dtype == "O" else f"u{row.itemsize}")
    assert nim_product(row, 3).tolist() == [nim_product(x, 3) for x in numbers]
    assert nim_product(row[:0], row[:0]).shape == (0,)


def test_arrays_that_do_not_fit():
    with pytest.raises(ValueError, match="shape"):
        nim_product(np.arange(2), np.arange(3))
    with pytest.raises(TypeError, match="float"):
        nim_product(np.ones(2), np.arange(2))


def evaluated(side):
    code = side.replace("⊕", "+").replace("⊗", "*")
    if "×" in code:
        return eval(code.replace("×", "*").replace("/", "//"))
    words = code.replace("(", "( ").replace(")", " )").split()
    return int(eval(" ".join(f"Nimber({w})" if w.isdigit() else w for w in words)))


@given(NUMBERS.filter(lambda n: n < 2**130), st.integers(0, 300))
def test_every_equation_of_the_working_is_true(a, b):
    _, *steps = nim_product_table(a, b).steps()
    texts = [
        text
        for step in steps[:-1]
        for block in step._blocks()
        for text in getattr(block, "items", ())
    ]
    total = steps[-1]._blocks()[-1].text.removeprefix("So ").split(": ")[-1].rstrip(".")
    for equation in *texts, total:
        assert len({evaluated(side) for side in equation.split(" = ")}) == 1, equation
    assert total.endswith(f" {nim_product(a, b)}")
