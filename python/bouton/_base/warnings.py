"""What goes on working, but must not pass in silence."""

import sys
import warnings
from collections.abc import Sequence

from .public import public
from .text import cut, first_few


@public
class NimWarning(UserWarning):
    r"""The base of every warning that this package gives.

    >>> import warnings
    >>> with warnings.catch_warnings(action="ignore", category=NimWarning):
    ...     Nim("heaps\n3 4")
    Nim([3, 4])
    """


@public
class SkippedTitleWarning(NimWarning):
    r"""A line above a position was skipped as a title. If it said anything, that was not obeyed.

    >>> import warnings
    >>> with warnings.catch_warnings(record=True, action="always") as caught:
    ...     Nim("heaps\n3 4")
    Nim([3, 4])
    >>> caught[0].category is SkippedTitleWarning
    True
    """


@public
class LongWorkWarning(NimWarning):
    """Work that has begun may take very long. It goes on unless it is stopped.

    >>> import warnings
    >>> with warnings.catch_warnings(action="ignore", category=LongWorkWarning):
    ...     OctalGame("0.007").values(5)
    [0, 0, 0, 1, 1]
    """


def warn(warning: NimWarning) -> None:
    """Warn at the caller's own line, and each time: a cell that is run again must warn again."""
    frame = sys._getframe()
    ours = ("bouton.", "contextlib")
    while frame.f_back and frame.f_globals.get("__name__", "").startswith(ours):
        frame = frame.f_back
    place = frame.f_code.co_filename, frame.f_lineno, frame.f_globals.get("__name__", "")
    warnings.warn_explicit(warning, type(warning), *place)


def warn_of_titles(titles: Sequence[str], read: str) -> None:
    lines = first_few([repr(cut(title, 80)) for title in titles], 5)
    what, they = ("a title", "it says") if len(titles) == 1 else ("titles", "they say")
    warn(
        SkippedTitleWarning(
            f"skipped {lines} as {what}, and read {read}. Nothing that {they} was obeyed. "
            "Leave only the position to be rid of this warning."
        )
    )
