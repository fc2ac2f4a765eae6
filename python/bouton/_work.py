"""What long work needs from Python: its limits and its progress bar."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from ._inputs import whole
from ._public import public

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


def in_notebook() -> bool:
    ipython = sys.modules.get("IPython")
    return ipython is not None and hasattr(ipython.get_ipython(), "kernel")


class Bar:
    """A progress bar, which stays silent unless it is forced or somebody is watching."""

    def __init__(self, forced: bool) -> None:
        is_watched = in_notebook() or (sys.stderr is not None and sys.stderr.isatty())
        # nbgrader gives no marks to a cell that writes to standard error.
        self._is_shown = forced or (is_watched and "NBGRADER_EXECUTION" not in os.environ)
        self._tqdm: Any = None

    def show(self, unit: str, done: int, total: int | None) -> None:
        if self._tqdm is not None:
            self._tqdm.unit, self._tqdm.total = f" {unit}", total
            self._tqdm.update(done - self._tqdm.n)
        elif self._is_shown:
            from tqdm.auto import tqdm

            self._tqdm = tqdm(
                initial=done, total=total, unit=f" {unit}", unit_scale=True, leave=False
            )

    def close(self) -> None:
        if self._tqdm is not None:
            self._tqdm.close()
