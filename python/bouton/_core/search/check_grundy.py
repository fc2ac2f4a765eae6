"""Testing a formula for the Grundy values."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, SupportsIndex

from ... import _native
from ..._base.errors import InvalidPositionError
from ..._base.inputs import integer, is_boolean, wrong_type
from ..._base.public import public
from ..._base.text import call, cut, number
from ..explain.mex import mex_of
from ..position import Position
from .check import each_start, options_if_few
from .family import Family, Places, ask_of_position, family_and_places, guesses, name_of
from .report import Counterexample, Report

_MOST_OPTIONS = 1000


@public
class WrongValue(Counterexample):
    """A `position` whose value is `grundy`, but for which a formula gives `claimed`.

    `options` has the values of its options. For a formula about numbers it is empty if there are
    more than 1,000 options.

    >>> wrong = check_grundy(lambda q: sum(q.heaps), Nim([1, 1])).counterexample
    >>> wrong.position, wrong.claimed, wrong.grundy
    (Nim([1, 1]), 2, 0)
    """

    claimed: int
    grundy: int
    options: frozenset[int]

    def __init__(
        self,
        position: Position[Any],
        claimed: int,
        grundy: int,
        options: Iterable[int],
        numbers: str = "",
    ) -> None:
        """Not for direct use."""
        super().__init__(position, None, None, numbers)
        self._set(claimed=claimed, grundy=grundy, options=frozenset(options))

    def __reduce__(self) -> tuple[Any, ...]:
        in_numbers = (self._numbers,) if self._numbers else ()
        return WrongValue, (self.position, self.claimed, self.grundy, self.options, *in_numbers)

    def __repr__(self) -> str:
        fields = {"position": self.position, "claimed": self.claimed, "grundy": self.grundy}
        return call("WrongValue", (), fields)

    def __str__(self) -> str:
        name, value = self._numbers or cut(repr(self.position), 200), number(self.grundy)
        claim = f"Your formula gives {name} the value {number(self.claimed)}"
        if self.position.is_terminal:
            return f"{claim}, but it has no move, so its value is 0."
        if not self.options:
            return f"{claim}, but its value is {value}."
        return (
            f"{claim}, but its value is {value}. That is the least number that is not the value of "
            f"an option: {mex_of(self.options)} = {value}."
        )


@public
def check_grundy(
    formula: Callable[..., SupportsIndex],
    start: Position[Any] | Iterable[Position[Any]] | Callable[..., Position[Any]],
    rows: Iterable[Any] | None = None,
    columns: Iterable[Any] | None = None,
    *more: Iterable[Any],
) -> Report:
    """Test a `formula` for the Grundy value. The other arguments are those of `check`.

    With ranges, the formula is given numbers.

    >>> bool(check_grundy(lambda n: n % 4, SubtractionGame([1, 2, 3]), range(100)))
    True

    Without a range, it is given every position that play can reach, and each part of a `Split`
    alone. It is then right on all that can be reached from the counterexample.

    >>> check_grundy(lambda q: sum(q.heaps), Nim([3, 4])).counterexample
    WrongValue(position=Nim([1, 1]), claimed=2, grundy=0)
    """
    if not callable(formula):
        raise wrong_type("the formula", "a function, such as lambda n: n % 4", formula)
    if in_ranges := family_and_places(start, rows, columns, *more):
        return _check_numbers(formula, *in_ranges)
    test, counterexample = _native.GrundyCheck(), None
    for fresh in each_start(start):
        is_simpler = test.add(fresh._native, partial(_ask, formula, fresh))
        if is_simpler and (found := test.counterexample()):
            counterexample = WrongValue(fresh._descendant(found[0]), *found[1:])
    return Report(test.checked(), counterexample, 0)


def _ask(
    formula: Callable[[Any], SupportsIndex], start: Position[Any], native: _native.Position
) -> int:
    position = start._descendant(native)
    value = ask_of_position(formula, position)
    if type(value) is int and value >= 0:
        return value
    return _checked_value(value, cut(repr(position), 200))


def _checked_value(given: object, position_name: str) -> int:
    name = f"the formula's value for {position_name}"
    if is_boolean(given):
        raise TypeError(f"{name} is {given}, but it must be a number, such as n % 4 without == 0")
    if (value := integer(given, name)) < 0:
        raise InvalidPositionError(f"{name} is {number(value)}, but no Grundy value is negative")
    return int(value)


def _check_numbers(formula: Callable[..., object], family: Family, places: Places) -> Report:
    for tried, (place, answer) in enumerate(guesses(formula, places), 1):
        claimed = _checked_value(answer, name_of(place))
        position, native = family.at(place)
        if claimed != (value := native.grundy()):
            options = [option.grundy for option in options_if_few(position, _MOST_OPTIONS)]
            wrong = WrongValue(position, claimed, value, options, name_of(place))
            return Report(tried, wrong, 0, in_ranges=True)
    return Report(len(places), None, 0, in_ranges=True)
