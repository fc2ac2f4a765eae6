from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from .._base.immutable import Immutable
from .._base.inputs import counts, reported
from .._base.public import public
from .._base.text import SHOWN, first_few, literal, number


@public
class Infinite(Immutable):
    """Smith's value of a position that counts as no nim heap, since play can go on for ever.

    `exits` are the finite values of its options. With 0 among them the player to move wins, and
    otherwise it is a draw. `^` gives the value of a sum.

    >>> Infinite({0, 1}) ^ 2
    Infinite({2, 3})
    """

    __slots__ = __match_args__ = ("exits",)
    exits: frozenset[int]

    def __init__(self, exits: Iterable[int] = ()) -> None:
        self._set(exits=frozenset(reported(counts(exits, unordered=True)).to_tuple()))

    def __xor__(self, other: int | Infinite) -> Infinite:
        if isinstance(other, Infinite):
            return Infinite()
        return Infinite(value ^ other for value in self.exits)

    __rxor__ = __xor__

    def __eq__(self, other: object) -> bool:
        return self.exits == other.exits if isinstance(other, Infinite) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.exits)

    def __reduce__(self) -> tuple[Any, ...]:
        return Infinite, (sorted(self.exits),)

    def __str__(self) -> str:
        exits = first_few([number(value) for value in sorted(self.exits)], SHOWN)
        return f"∞({exits})" if exits else "∞"

    def __repr__(self) -> str:
        exits = ", ".join(map(literal, sorted(self.exits)))
        return f"Infinite({{{exits}}})" if exits else "Infinite()"


def loopy_value(native: int | tuple[int, ...]) -> int | Infinite:
    return Infinite(native) if isinstance(native, tuple) else native


def written(value: int | Infinite) -> str:
    return str(value) if isinstance(value, Infinite) else number(value)
