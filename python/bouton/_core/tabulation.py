"""What an exercise on a table needs to know about rules whose positions are single numbers."""

from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple

from .._base.errors import InvalidPositionError
from .base_position import BasePosition


class ProvedPeriod(NamedTuple):
    length: int
    sentences: list[str]
    """The period with its proof, for a worked solution."""


class Tabulation:
    RULES: ClassVar[type]
    """The class of the rules that this serves."""
    NOUN: ClassVar[str]
    """What a number of the table is, such as a heap."""
    NOTHING: ClassVar[str]
    """The name of a position with no parts."""

    def __init__(self, rules: Any) -> None:
        self.rules = rules

    def at(self, number: int) -> BasePosition[Any]:
        raise NotImplementedError

    def parts(self, position: Any) -> Sequence[object]:
        """The numbers that a position is made of, if the rules keep to numbers."""
        raise NotImplementedError

    def period(self) -> ProvedPeriod:
        raise InvalidPositionError(
            f"no theorem proves a period for {self.rules!r}, so it cannot be asked for"
        )
