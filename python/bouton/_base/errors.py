from .public import public


@public
class NimError(Exception):
    """The base of every error that this package raises, wrong types aside."""


@public
class InvalidPositionError(NimError, ValueError):
    """The arguments or the text describe no position."""


@public
class IllegalMoveError(NimError, ValueError):
    """The move breaks the rules, or its text cannot be read."""

    _is_unread = False
    """Whether it was not understood, so that a marker must not call it wrong."""


def unread_move(reason: str) -> IllegalMoveError:
    error = IllegalMoveError(reason)
    error._is_unread = True
    return error


@public
class NoGrundyValueError(NimError):
    """The position equals no nim heap: play is misère, or can go on for ever."""


@public
class LimitError(NimError):
    """The work would pass a limit. The message says which, and how to raise it."""
