"""Python's numbers as the numbers of games."""

import math
from fractions import Fraction
from numbers import Rational

from .._base.errors import InvalidPositionError
from .._base.inputs import is_boolean
from .._base.text import number
from .._native import Value


def is_number(given: object) -> bool:
    return isinstance(given, Rational | float) and not is_boolean(given)


def exact(given: object) -> Fraction | None:
    """The fraction that a number is. It is `None` for anything else, and for infinity."""
    if isinstance(given, float):
        return Fraction(given) if math.isfinite(given) else None
    if isinstance(given, Rational) and not is_boolean(given):
        return Fraction(int(given.numerator), int(given.denominator))
    return None


def dyadic(given: object) -> tuple[int, int]:
    """The numerator of a number, and the power of 2 that is its denominator."""
    fraction = exact(given)
    if fraction is None or (isinstance(given, float) and _looks_rounded(given)):
        raise InvalidPositionError(
            f"{given} is the value of no short game, or Python has rounded it; give a whole "
            "number, or a Fraction whose denominator is a power of 2"
        )
    if fraction.denominator.bit_count() != 1:
        raise InvalidPositionError(
            f"{number(fraction.numerator)}/{number(fraction.denominator)} is the value of no short "
            "game, since its denominator is not a power of 2"
        )
    return fraction.numerator, fraction.denominator.bit_length() - 1


def _looks_rounded(given: float) -> bool:
    """Every float has a power of 2 below its line. But 0.1 has it only by using all its digits."""
    fraction = Fraction(given)
    return fraction.numerator.bit_length() > 32 and fraction != Fraction(str(given))


def named(number: object = 0, star: int = 0) -> Value:
    """A number plus a nimber."""
    return Value.of_table([(*dyadic(number), 0, star)])
