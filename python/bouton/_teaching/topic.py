"""A teacher's function from a seed to an exercise, and the different exercises that it has."""

import hashlib
from collections.abc import Callable, Collection, Iterable
from itertools import islice
from typing import Any

from .._base.inputs import wrong_type
from .base_exercise import BaseExercise
from .question import Question

_TRIES, _TRIES_FOR_EACH_SEEN = 200, 20
"""If all are as likely, one that is left is missed less than once in 100,000,000 times."""


class Topic:
    def __init__(self, make: Callable[[int], Any], name: str, allows_open: bool = False) -> None:
        """`name` is what messages call the function."""
        # A class such as Nim can be called too, but is surely a slip.
        if not callable(make) or isinstance(make, type):
            wanted = "a function from a seed to an exercise, as in lambda seed: exercise(Nim, seed)"
            raise wrong_type(name, wanted, make)
        self._make, self._name = make, name
        self._kinds = (BaseExercise, Question) if allows_open else (BaseExercise,)

    def made(self, seed: int) -> Any:
        if not isinstance(made := self._make(seed), self._kinds):
            wanted = "an Exercise, such as Exercise(position), or a TableExercise"
            raise wrong_type(f"the result of {self._name}", wanted, made)
        return made

    def fresh(self, seeds: Iterable[int], seen: Collection[str]) -> tuple[int, Any] | None:
        """The first seed whose exercise has not been `seen`, if one is found."""
        for seed in islice(seeds, _TRIES + _TRIES_FOR_EACH_SEEN * len(seen)):
            if fingerprint(made := self.made(seed)) not in seen:
                return seed, made
        return None


def fingerprint(item: BaseExercise | Question) -> str:
    """The same for two exercises on one position."""
    return hashlib.shake_256(item._subject().encode("utf-8", "surrogatepass")).hexdigest(8)
