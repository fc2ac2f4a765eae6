from .public import public


@public
class NimError(Exception):
    """The base of every error that this package raises, wrong types aside.

    >>> try:
    ...     Nim([3]).play("take 4 from heap A")
    ... except NimError as error:
    ...     print(error)
    heap A has 3 counters, so you cannot take 4
    """


@public
class InvalidPositionError(NimError, ValueError):
    """The arguments or the text describe no position.

    >>> Nim([3, -1])
    Traceback (most recent call last):
    bouton.InvalidPositionError: heap B is -1, but it cannot be negative
    """


@public
class IllegalMoveError(NimError, ValueError):
    """The move breaks the rules, or its text cannot be read.

    >>> Nim([3]).play("take 4 from heap A")
    Traceback (most recent call last):
    bouton.IllegalMoveError: heap A has 3 counters, so you cannot take 4
    """

    _is_unread = False
    """Whether it was not understood, so that a marker must not call it wrong."""


def unread_move(reason: str) -> IllegalMoveError:
    error = IllegalMoveError(reason)
    error._is_unread = True
    return error


@public
class NoGrundyValueError(NimError):
    """The position equals no nim heap: play is misère, or can go on for ever.

    >>> try:
    ...     Nim([2], misere=True).grundy
    ... except NoGrundyValueError:
    ...     print("misère play has no Grundy values")
    misère play has no Grundy values
    """


@public
class LimitError(NimError):
    """The work would pass a limit. The message says which, and how to raise it.

    >>> try:
    ...     Chomp.bar(20, 20).grundy
    ... except LimitError:
    ...     print("out of reach")
    out of reach
    """
