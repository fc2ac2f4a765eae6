"""Games as a student writes them, and the few lines that would solve them without bouton."""

import functools
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Any

from bouton import Game, Split

Options = Callable[[Any], Iterable[Any]]
Rules = Callable[[Callable[..., Hashable] | None], Options]
"""Gives a function whose options are made by `Split`, or with `None` are tuples."""
Squares = frozenset[tuple[int, int]]


def chomp(rows: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    for row, length in enumerate(rows):
        for column in range(row == 0, length):
            yield rows[:row] + tuple(min(later, column) for later in rows[row:])


def nim_options(heaps: tuple[int, ...]) -> list[tuple[int, ...]]:
    return [
        (*heaps[:heap], left, *heaps[heap + 1 :])
        for heap, size in enumerate(heaps)
        for left in range(size)
    ]


def dominoes(rows: int, columns: int) -> Options:
    across = [3 << row * columns + at for row in range(rows) for at in range(columns - 1)]
    down = [(1 | 1 << columns) << at for at in range((rows - 1) * columns)]
    every = across + down
    return lambda free: [free ^ domino for domino in every if free & domino == domino]


OUTCOMES: list[tuple[str, Options, Hashable]] = [
    ("Chomp 9 × 10 (a generator of tuples)", chomp, (10,) * 9),
    ("nim (10,) * 5 (a list of tuples)", nim_options, (10,) * 5),
    ("Cram 4 × 6 (a list of ints)", dominoes(4, 6), 2**24 - 1),
]


def cached_wins(options: Options, start: Hashable) -> bool:
    @functools.cache
    def wins(state: Hashable) -> bool:
        return any(not wins(option) for option in options(state))

    return wins(start)


def our_wins(options: Options, start: Hashable) -> bool:
    return Game(options, finite=True)(start).is_n_position


def lasker(split: Callable[..., Hashable] | None) -> Options:
    if split is None:
        return lambda n: [*((m,) for m in range(n)), *((a, n - a) for a in range(1, n // 2 + 1))]
    return lambda n: [*range(n), *(split(a, n - a) for a in range(1, n // 2 + 1))]


def around(square: tuple[int, int]) -> set[tuple[int, int]]:
    row, column = square
    return {square, (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}


def components(squares: Squares) -> Iterator[Squares]:
    left = set(squares)
    while left:
        found = [left.pop()]
        for square in found:
            found += around(square) & left
            left -= around(square)
        yield frozenset(found)


def node_kayles(split: Callable[..., Hashable] | None) -> Options:
    if split is None:
        return lambda free: [tuple(components(free - around(square))) for square in free]
    return lambda free: [split(*components(free - around(square))) for square in free]


SPLITTING: list[tuple[str, Rules, Hashable]] = [
    ("Lasker's heap of 1,000", lasker, 1000),
    ("Node Kayles 3 × 10", node_kayles, frozenset((r, c) for r in range(3) for c in range(10))),
]


def cached_sum(rules: Rules, start: Hashable) -> int:
    options = rules(None)

    @functools.cache
    def grundy(state: Hashable) -> int:
        seen = set()
        for parts in options(state):
            total = 0
            for part in parts:
                total ^= grundy(part)
            seen.add(total)
        value = 0
        while value in seen:
            value += 1
        return value

    return grundy(start)


def our_sum(rules: Rules, start: Hashable, finite: bool = False) -> int:
    return Game(rules(Split), finite=finite)(start).grundy
