"""Reading back what `str()` prints, in the games whose constructors take a list of numbers."""

from contextlib import suppress

from .. import _native
from .._base.errors import InvalidPositionError
from .._base.inputs import flag
from .._base.text import literal

MOST_PRINTED = 5000
"""The most characters in a pasted position, and the most moves that are tried for it."""


def read_printed(
    game: str, given: object, misere: bool, **settings: object
) -> _native.Position | None:
    """The position whose picture is `given`, or `None`. Any `settings` must agree with it."""
    if not isinstance(given, str) or len(given) > MOST_PRINTED:
        return None
    drawn = None
    with suppress(InvalidPositionError):
        drawn, _ = _native.Position.parse(game, given)
    if drawn is None or drawn.picture().split() != given.split():
        return None
    for name, value in settings.items():
        if value is not None and (found := drawn.fields()[name]) != value:
            raise InvalidPositionError(
                f"the picture has {name} {literal(found)}, but {name} is {literal(value)}"
            )
    return drawn.with_misere(True) if flag(misere, "misere") else drawn
