"""The progress bar of long work."""

import os
import sys
import time
from collections.abc import Collection, Iterator
from typing import Any, TypeVar

T = TypeVar("T")

_PATIENCE = 0.5
"""Work that takes fewer seconds than this gets no bar."""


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
            # In a notebook, tqdm takes closing short of the total for a failure, and turns red.
            self._tqdm.total = self._tqdm.n
            self._tqdm.close()


def counted(items: Collection[T], unit: str) -> Iterator[T]:
    """The items, with a bar while a loop over them is slow."""
    bar, start = Bar(forced=False), time.monotonic()
    try:
        for done, item in enumerate(items):
            if time.monotonic() - start > _PATIENCE:
                bar.show(unit, done, len(items))
            yield item
    finally:
        bar.close()
