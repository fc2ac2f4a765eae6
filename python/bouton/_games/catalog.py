"""All the games at once, for what must read a position of any of them."""

import importlib
import os
import pkgutil
from typing import Any, cast

from .. import _native
from .._base.inputs import wrong_type
from .._base.public import public
from .._core.declaration import DECLARED, position_of
from .._core.position import Position

for folder in pkgutil.iter_modules([os.path.dirname(__file__)]):
    if folder.ispkg:
        importlib.import_module(f"{__package__}.{folder.name}")

GAMES = {name: DECLARED[name] for name in _native.GAMES}
"""The built-in games that have a text form, by name."""


def parse(game: str, text: str, misere: bool = False) -> Position[Any]:
    """Play is misère if either the text or `misere` says so."""
    native, titles = _native.Position.parse(game, text)
    position: Position[Any] = position_of(native.with_misere(True) if misere else native)
    position._report_titles(titles)
    return position


@public
def from_json(text: str | bytes) -> Position[Any]:
    """Read what `to_json` wrote.

    >>> from_json('{"format": 1, "game": "nim", "heaps": [3, 4]}')
    Nim([3, 4])
    """
    if not isinstance(text, str | bytes | bytearray):
        raise wrong_type("JSON", "text or bytes", text)
    decoded = text if isinstance(text, str) else _native.decode(bytes(text))
    return cast(Position[Any], position_of(_native.Position.from_json(decoded)))
