"""The limits of long work."""

import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from functools import partial

from .inputs import whole
from .public import public

LIMITS = ContextVar("limits", default=(5_000_000, 500_000_000, 100_000_000))


@public
@contextmanager
def limits(
    *, positions: int | None = None, moves: int | None = None, heaps: int | None = None
) -> Iterator[None]:
    """Change the limits of every search and table inside a `with` block.

    By default a search may hold 5,000,000 `positions` and try 500,000,000 `moves` (a tenth of
    that for a `Game`), and a table may hold 100,000,000 `heaps`. A limit that is left out stays.

    >>> with limits(positions=10):
    ...     search(Nim([9, 9]))
    Traceback (most recent call last):
    bouton.LimitError: the search needs more than its limit of 10 positions; raise it with ...
    """
    given = {"positions": positions, "moves": moves, "heaps": heaps}
    positions, moves, heaps = (
        old if new is None else min(whole(new, name), sys.maxsize)
        for (name, new), old in zip(given.items(), LIMITS.get(), strict=True)
    )
    token = LIMITS.set((positions, moves, heaps))
    try:
        yield
    finally:
        LIMITS.reset(token)


def limits_of_now() -> Callable[[], AbstractContextManager[None]]:
    """For a widget, whose requests arrive outside the `with limits(...)` in which it was made."""
    positions, moves, heaps = LIMITS.get()
    return partial(limits, positions=positions, moves=moves, heaps=heaps)


def quick_limits() -> AbstractContextManager[None]:
    """Limits that a search meets within about a second, for work that nobody should wait for."""
    positions, moves, _ = LIMITS.get()
    return limits(positions=min(positions, 200_000), moves=min(moves, 10_000_000))
