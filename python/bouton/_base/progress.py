"""The progress bar of long work."""

import os
import sys
import time
from collections.abc import Collection, Iterable, Iterator, Sized
from itertools import islice
from typing import Any, TypeVar

from .forecast import Forecast, warn_of_endless

T = TypeVar("T")

_PATIENCE = 1.5
"""A bar stays hidden for so many seconds."""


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
        self._due = 0 if forced else time.monotonic() + _PATIENCE
        self._forecast = Forecast()

    def show(self, unit: str, done: int, total: int | None) -> None:
        now = time.monotonic()
        self._forecast.note(now, done, total, unit)
        if self._tqdm is not None:
            self._tqdm.unit, self._tqdm.total = f" {unit}", total
            self._tqdm.update(done - self._tqdm.n)
        elif self._is_shown and now >= self._due:
            from tqdm.auto import tqdm

            # The thread that would watch the bar is not needed, and Pyodide cannot start one.
            unwatched = type("tqdm", (tqdm,), {"monitor_interval": 0})
            self._tqdm = unwatched(
                initial=done, total=total, unit=f" {unit}", unit_scale=True, leave=False
            )

    def close(self) -> None:
        if self._tqdm is not None:
            # In a notebook, tqdm takes closing short of the total for a failure, and turns red.
            self._tqdm.total = self._tqdm.n
            self._tqdm.close()


def counted(items: Collection[T], unit: str) -> Iterator[T]:
    """The items, with a bar while a loop over them is slow."""
    bar = Bar(forced=False)
    try:
        for done, item in enumerate(items):
            bar.show(unit, done, len(items))
            yield item
    finally:
        bar.close()


def gathered(items: Iterable[T], most: int, unit: str) -> list[T]:
    """The items, and one more than `most` if there are too many, as there may be no end to them."""
    if isinstance(items, Sized):
        return list(islice(items, min(most + 1, sys.maxsize)))
    found: list[T] = []
    start, has_warned = time.monotonic(), False
    for item in items:
        found.append(item)
        if len(found) > most:
            break
        if not has_warned and (seconds := time.monotonic() - start) > _PATIENCE:
            has_warned = True
            warn_of_endless(len(found), unit, seconds, len(found) / most)
    return found
