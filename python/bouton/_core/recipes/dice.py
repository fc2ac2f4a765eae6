"""Random choices that are the same on every platform and in every release.

Marks get appealed, so a seed must give the same exercise for ever. Nothing here may change, nor
may the order in which the generator asks for numbers.
"""

import hashlib
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


class Dice:
    def __init__(self, seed: str) -> None:
        self._seed, self._rolls = seed.encode("utf-8", "surrogatepass"), 0

    def between(self, low: int, high: int) -> int:
        """A number from `low` to `high`, both included."""
        self._rolls += 1
        span = high - low + 1
        stream = hashlib.shake_256(self._rolls.to_bytes(8, "big") + self._seed)
        return low + int.from_bytes(stream.digest(span.bit_length() // 8 + 9), "big") % span

    def chance(self, times: int, out_of: int) -> bool:
        return self.between(1, out_of) <= times

    def pick(self, items: Sequence[T]) -> T:
        return items[self.between(0, len(items) - 1)]

    def distinct(self, count: int, low: int, high: int) -> list[int]:
        """Different numbers in a random order, by a shuffle that stores only what it moves."""
        moved: dict[int, int] = {}
        chosen = []
        for place in range(low, low + count):
            other = self.between(place, high)
            chosen.append(moved.get(other, other))
            moved[other] = moved.get(place, place)
        return chosen
