"""Positions that are made from numbers, as `chart` and the checks take them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import product
from math import prod
from typing import Any, TypeAlias, TypeVar

from ... import _native
from ..._base.errors import InvalidPositionError, past_limit
from ..._base.inputs import wrong_type
from ..._base.limits import LIMITS
from ..._base.progress import counted, gathered
from ..._base.text import count_of, cut, literal
from ..base_position import checked
from ..position import Position

T = TypeVar("T")

Place: TypeAlias = tuple[Any, ...]
"""The numbers of one position: one from each range."""


class Family:
    def __init__(self, make: Callable[..., Position[Any]]) -> None:
        self._make = make
        self._first: Position[Any] | None = None

    def at(self, place: Place) -> tuple[Position[Any], _native.Position]:
        """A position, and the native form to ask, with which no position is searched twice."""
        name = f"the family's value at {cut(literal(place), 40)}"
        made = _given_numbers(self._make, place, "The function that makes the positions")
        fresh = checked(made, name)._refreshed()
        if self._first is None:
            self._first = fresh
        return fresh, fresh._native.sharing(self._first._native)


class Places:
    """Every choice of one number from each range. The last range changes fastest."""

    def __init__(self, ranges: Iterable[Iterable[Any]]) -> None:
        most = LIMITS.get()[0]
        self._ranges = [
            gathered(checked_range(each, "each range"), most, "numbers") for each in ranges
        ]
        self._count = prod(map(len, self._ranges))
        if self._count > most:
            raise past_limit(
                f"the ranges give more positions than the limit of {most:,}", "positions"
            )
        if not self._count:
            raise InvalidPositionError("a range is empty, so nothing would be checked")

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[Place]:
        return product(*self._ranges)


def checked_range(given: Iterable[Any], name: str) -> Iterable[Any]:
    if not isinstance(given, Iterable):
        raise wrong_type(name, "a range, such as range(10)", given)
    return given


def name_of(place: Place) -> str:
    """Such as "7" or "(3, 5)"."""
    return cut(literal(place[0] if len(place) == 1 else place), 200)


def family_and_places(start: object, *given: Iterable[Any] | None) -> tuple[Family, Places] | None:
    """What a check was given after the guess, or `None` if that is positions and no range."""
    ranges = [each for each in given if each is not None]
    if callable(start) and ranges:
        return Family(start), Places(ranges)
    if callable(start):
        raise TypeError(
            "say which numbers to try, with a range after the rules, as in "
            "check(guess, rules, range(100))"
        )
    if ranges:
        raise TypeError(
            "before a range, give the rules alone and not one position: write "
            "check(guess, rules, range(100)), and not check(guess, rules([100]), range(100))"
        )
    return None


def guesses(guess: Callable[..., object], places: Places) -> Iterator[tuple[Place, object]]:
    """Each place with what the guess says of it."""
    for place, _ in zip(places, counted(range(len(places)), "positions"), strict=True):
        yield place, _given_numbers(guess, place, "Your guess")


def _given_numbers(function: Callable[..., T], place: Place, name: str) -> T:
    """Python's own message for the wrong number of arguments does not mention the ranges."""
    try:
        return function(*place)
    except TypeError as error:
        error.add_note(
            f"{name} was given one number from each range: {name_of(place)}. Check that it "
            f"expects {count_of(len(place), 'number')}."
        )
        raise


def ask_of_position(guess: Callable[[Any], object], position: Position[Any]) -> object:
    """What the guess says of a position. A beginner's guess may expect a number instead."""
    try:
        return guess(position)
    except (TypeError, IndexError) as error:
        error.add_note(
            f"Your guess was given the position {cut(repr(position), 200)}. To be given numbers "
            "instead, put the rules and a range after the guess, as in "
            "check(lambda n: n % 4 == 0, SubtractionGame([1, 2, 3]), range(100))."
        )
        raise
