"""An error's `str()` is written for a Python programmer. Other front ends use its pieces."""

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

    _bare_reason = ""
    """The reason, where the message says more than that."""

    @property
    def _reason(self) -> str:
        """What went wrong, without any advice or example, and without a full stop."""
        return self._bare_reason or str(self)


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


def illegal_move(reason: str, advice: str | None = None) -> IllegalMoveError:
    """The `advice` shows how to write a move, and its example may be the one that wins."""
    error = IllegalMoveError(f"{reason}; {advice}" if advice else reason)
    error._bare_reason = reason
    return error


def unread_move(reason: str, advice: str | None = None) -> IllegalMoveError:
    error = illegal_move(reason, advice)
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


def past_limit(reason: str, limit: str, advice: str | None = None) -> LimitError:
    """`limit` is the argument of `limits` that would let the work go on."""
    aside = f" ({advice})" if advice else ""
    error = LimitError(f"{reason}{aside}; raise it with `with bouton.limits({limit}=...):`")
    error._bare_reason = reason
    return error
