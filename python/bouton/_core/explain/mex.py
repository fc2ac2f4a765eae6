"""Writing a mex so that it can be followed."""

from collections.abc import Hashable, Iterable, Sequence
from itertools import groupby

from ... import _native
from ..._base.inputs import counts


def mex_of(values: Iterable[int]) -> str:
    """Such as "mex{0, 2, 3}", with a long run written by its ends: "mex{0, 1, …, 9, 11}"."""
    pieces: list[str] = []
    for _, run in groupby(enumerate(sorted(set(values))), lambda pair: pair[1] - pair[0]):
        numbers = [str(value) for _, value in run]
        pieces += numbers if len(numbers) < 8 else [*numbers[:2], "…", numbers[-1]]
    return f"mex{{{', '.join(pieces)}}}"


def first_of_each(values: Sequence[Hashable]) -> list[int]:
    """The index of the first option with each value. The others add nothing to a mex."""
    firsts: dict[Hashable, int] = {}
    for index, value in enumerate(values):
        firsts.setdefault(value, index)
    return list(firsts.values())


def mex_equation(values: Sequence[int]) -> str:
    """Such as "mex{0, 2} = 1"."""
    return f"{mex_of(values)} = {least_missing(values)}"


def least_missing(values: Sequence[int]) -> int:
    return _native.mex(counts(values))
