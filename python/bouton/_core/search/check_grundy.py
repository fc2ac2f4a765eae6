from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, SupportsIndex

from ... import _native
from ..._base.errors import InvalidPositionError
from ..._base.inputs import integer, wrong_type
from ..._base.public import public
from ..._base.text import call, cut, number
from ..explain.mex import mex_of
from ..position import Position
from .check import Counterexample, Report, each_start


@public
class WrongValue(Counterexample):
    """A `position` whose value is `grundy`, but for which a formula gives `claimed`.

    The formula is right on all that the position can reach. `options` has the options' values.

    >>> wrong = check_grundy(lambda q: sum(q.heaps), Nim([1, 1])).counterexample
    >>> wrong.position, wrong.claimed, wrong.grundy
    (Nim([1, 1]), 2, 0)
    """

    claimed: int
    grundy: int
    options: frozenset[int]

    def __init__(
        self, position: Position[Any], claimed: int, grundy: int, options: Iterable[int]
    ) -> None:
        """Not for direct use."""
        super().__init__(position, None, None)
        self._set(claimed=claimed, grundy=grundy, options=frozenset(options))

    def __reduce__(self) -> tuple[Any, ...]:
        return WrongValue, (self.position, self.claimed, self.grundy, self.options)

    def __repr__(self) -> str:
        fields = {"position": self.position, "claimed": self.claimed, "grundy": self.grundy}
        return call("WrongValue", (), fields)

    def __str__(self) -> str:
        claim = f"You give {cut(repr(self.position), 200)} the value {number(self.claimed)}"
        if not self.options:
            return f"{claim}, but it has no move, so its value is 0."
        return (
            f"{claim}, but it is {self.grundy}. Your formula is right for its options, and the "
            f"least number that is not the value of one of them is {mex_of(self.options)} = "
            f"{self.grundy}."
        )


@public
def check_grundy(
    formula: Callable[[Any], SupportsIndex], start: Position[Any] | Iterable[Position[Any]]
) -> Report:
    """Test "`formula(q)` is the Grundy value of `q`" on all that `start` can reach.

    `start` is one position or several. Of a `Split`, the formula is given each part alone.

    >>> bool(check_grundy(lambda q: q.nim_sum, Nim([3, 4, 5])))
    True
    >>> check_grundy(lambda q: sum(q.heaps), Nim([3, 4])).counterexample
    WrongValue(position=Nim([1, 1]), claimed=2, grundy=0)
    """
    if not callable(formula):
        raise wrong_type("the formula", "a function of a position", formula)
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
    value = formula(position)
    if type(value) is int and value >= 0:
        return value
    name = f"the formula's value for {cut(repr(position), 200)}"
    if (value := integer(value, name)) < 0:
        raise InvalidPositionError(f"{name} is {number(value)}, but no Grundy value is negative")
    return int(value)
