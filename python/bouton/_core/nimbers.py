"""Nim multiplication, and the field that it makes with the nim-sum."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from functools import reduce
from typing import TYPE_CHECKING, Any, NoReturn, SupportsIndex, overload

from .. import _native
from .._base.errors import InvalidPositionError
from .._base.immutable import Immutable
from .._base.inputs import Counts, counts, integer, item_name, items, whole, wrong_type
from .._base.progress import gathered
from .._base.public import public
from .._base.text import cut, literal, number
from .._render.blocks import Block, Bullets, Heading, Paragraph, Table
from .explain.explanation import Explanation

if TYPE_CHECKING:
    from numpy.typing import NDArray

_LAWS = (
    "The Fermat powers are 2, 4, 16, 256, 65536, …, each the square of the one before. A Fermat "
    "power F times a smaller number is the ordinary product, and F ⊗ F = 3 × F / 2. Everything "
    "else follows, since ⊗ is commutative and associative, and distributes over ⊕."
)


@overload
def nim_product(  # type: ignore[overload-overlap]
    values: NDArray[Any], other: NDArray[Any] | int, /
) -> NDArray[Any]: ...
@overload
def nim_product(values: Counts = (), /, *more: SupportsIndex) -> int: ...
@public
def nim_product(values: Counts = (), /, *more: Any) -> Any:
    """The nim product ⊗ of whole numbers, or of NumPy arrays element by element.

    Arrays broadcast as usual, and the result has an unsigned dtype.

    >>> nim_product(2, 2), nim_product(5, 6), nim_product([2, 4, 16])
    (3, 8, 128)
    """
    numpy = sys.modules.get("numpy")
    if numpy and more and any(isinstance(factor, numpy.ndarray) for factor in (values, *more)):
        from .arrays import nim_product_of_arrays  # It needs NumPy, which may be missing.

        return reduce(nim_product_of_arrays, more, values)
    if more and isinstance(values, list | tuple):
        raise TypeError("give one list, separate numbers, or NumPy arrays to multiply in pairs")
    factors = gathered(items(values, more), _native.MAX_ITEMS, "factors")
    if len(factors) > _native.MAX_ITEMS:
        raise InvalidPositionError(f"a list may have at most {_native.MAX_ITEMS:,} numbers")
    checked = (whole(factor, item_name(at)) for at, factor in enumerate(factors))
    return reduce(_native.nim_product, checked, 1)


@public
class Nimber(Immutable):
    """A whole number whose `+` and `-` are the nim-sum, and whose `*` is the nim product.

    Nimbers are a field, so they divide too. They do not mix with plain ints; `int()` converts.
    Text such as `"*3"` is read too.

    >>> Nimber(5) * Nimber(6), Nimber(8) / Nimber(6), Nimber(2) + Nimber(3), Nimber(2) ** -1
    (*8, *5, *1, *3)
    """

    __slots__ = ("_value",)
    _value: int

    def __init__(self, n: SupportsIndex | Nimber | str) -> None:
        if isinstance(n, str):
            n = _in_text(n)
        self._set(_value=n._value if isinstance(n, Nimber) else whole(n, "a nimber"))

    def inverse(self) -> Nimber:
        """The nimber whose product with this one is `*1`. For `*0`, a `ZeroDivisionError`."""
        if not self:
            raise ZeroDivisionError("*0 has no inverse")
        return Nimber(_native.nim_inverse(self._value))

    def sqrt(self) -> Nimber:
        """The one nimber whose square is this one."""
        return Nimber(_native.nim_sqrt(self._value))

    def __add__(self, other: Nimber) -> Nimber:
        if not isinstance(other, Nimber):
            return _refuse_a_number(other)
        return Nimber(self._value ^ other._value)

    def __mul__(self, other: Nimber) -> Nimber:
        if not isinstance(other, Nimber):
            return _refuse_a_number(other)
        return Nimber(_native.nim_product(self._value, other._value))

    def __truediv__(self, other: Nimber) -> Nimber:
        return self * other.inverse() if isinstance(other, Nimber) else _refuse_a_number(other)

    def __pow__(self, exponent: SupportsIndex) -> Nimber:
        power = integer(exponent, "an exponent")
        base = self.inverse() if power < 0 else self
        return Nimber(_native.nim_power(base._value, abs(power)))

    def __radd__(self, other: NoReturn) -> Nimber:
        return _refuse_a_number(other)

    __sub__ = __add__
    __rsub__ = __rmul__ = __rtruediv__ = __radd__

    def __neg__(self) -> Nimber:
        return self

    def __int__(self) -> int:
        return self._value

    def __bool__(self) -> bool:
        return self._value != 0

    def __eq__(self, other: object) -> bool:
        return self._value == other._value if isinstance(other, Nimber) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._value)

    def __reduce__(self) -> tuple[Any, ...]:
        return Nimber, (self._value,)

    def __format__(self, layout: str) -> str:
        return format(repr(self), layout)

    def __repr__(self) -> str:
        return f"*{literal(self._value)}"


def _in_text(text: str) -> int:
    """The books write *1 as a star alone."""
    if (found := re.fullmatch(r"\s*([*∗]?)([0-9]*)\s*", text)) is None or not any(found.groups()):
        raise InvalidPositionError(f"{cut(literal(text), 60)} is not a nimber, such as '*3'")
    return counts(found[2] or "1").to_tuple()[0]


def _refuse_a_number(other: object) -> Nimber:
    """Anything else, such as an array of nimbers, may know what to do itself."""
    if isinstance(other, int):
        raise wrong_type("each side", "a Nimber, as in Nimber(2) * Nimber(3)", other)
    return NotImplemented  # type: ignore[no-any-return]


@public
def nim_product_table(a: int, b: int) -> Explanation:
    """Show how a ⊗ b is worked out by hand, from the Fermat powers.

    >>> print(nim_product_table(5, 6).steps()[-1])
    The nim-sum
    -----------
    <BLANKLINE>
    Add all the products in the table: 5 ⊗ 6 = 6 ⊕ 8 ⊕ 4 ⊕ 2 = 8.
    """
    a, b = whole(a, "a"), whole(b, "b")
    facts = _native.product_table(a, b)
    product = f"{number(a)} ⊗ {number(b)}"
    cells = [cell for row in facts["cells"] for cell in row]
    total = _equation(product, cells, facts["product"])
    ending = f"Add all the products in the table: {total}." if cells else f"So {total}."
    return Explanation(
        [Heading(f"The nim product {product}", level=1), Paragraph(_LAWS)],
        _terms(a, b, facts),
        _products(facts),
        [Heading("The nim-sum"), Paragraph(ending)],
    )._pickled_as(nim_product_table, a, b)


def _equation(name: str, terms: list[int], value: int | None = None) -> str:
    sides = [name, " ⊕ ".join(map(number, terms)) or "0"]
    return " = ".join(sides if value is None or len(terms) < 2 else [*sides, number(value)])


def _terms(a: int, b: int, facts: dict[str, Any]) -> Iterator[Block]:
    how = "Write each factor as a nim-sum of powers of 2."
    if facts["halved_at"] is not None:
        how = (
            f"Split each factor into a multiple of the Fermat power {number(facts['halved_at'])} "
            "and a rest. Products of numbers below that power are found in the same way, and are "
            "taken as known here."
        )
    yield Heading("The terms")
    yield Paragraph(how)
    terms = {a: facts["rows"], b: facts["columns"]}
    lines = [_equation(number(n), parts) for n, parts in terms.items() if len(parts) > 1]
    yield Bullets(lines) if lines else Paragraph("Here there is nothing to split.")


def _products(facts: dict[str, Any]) -> Iterator[Block]:
    yield Heading("The product of each pair")
    if not (facts["rows"] and facts["columns"]):
        yield Paragraph("There is no pair, since 0 has no term.")
        return
    if facts["halved_at"] is None:
        yield Paragraph(
            "A power of 2 is a product of different Fermat powers, as 8 = 2 ⊗ 4. Where two terms "
            "share none of them, their nim product is the ordinary one."
        )
    if facts["working"]:
        yield Paragraph("Each product below comes after any smaller ones that it needs.")
        yield Bullets(facts["working"])
    rows = zip(facts["rows"], facts["cells"], strict=True)
    yield Table(
        ["⊗", *map(number, facts["columns"])],
        [[number(term), *map(number, cells)] for term, cells in rows],
    )
