"""Reading what a game's `picture` gives, where that is no position."""

from collections.abc import Iterable
from itertools import islice

from ..._base.inputs import wrong_type

MOST = 40
"""The most rows and columns that are drawn."""


def read_rows(picture: object) -> list[list[str]]:
    """Lines of text, or rows of cells. One more row and column are kept than can be drawn."""
    rows = picture.strip("\r\n").splitlines() if isinstance(picture, str) else picture
    wanted = "rows of characters, or a built-in position"
    if not isinstance(rows, Iterable):
        raise wrong_type("the picture", wanted, picture)
    given = list(islice(rows, MOST + 1))
    if not all(isinstance(row, Iterable) for row in given):
        raise wrong_type("the picture", wanted, picture)
    return [[str(cell) for cell in islice(row, MOST + 1)] for row in given]
