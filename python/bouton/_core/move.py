from typing import Any, ClassVar, Self

from .. import _native as _rust
from .._base.immutable import Immutable
from .._base.public import public
from .._base.text import call


@public
class Move(Immutable):
    """A move of any game: an immutable value, whose `str()` is text that `play` reads.

    >>> move = Nim([3, 4]).best_move()
    >>> isinstance(move, Move), str(move)
    (True, 'take 1 from heap B')
    """

    __slots__ = ("_native",)
    __match_args__: ClassVar[tuple[str, ...]] = ()
    _GAME: ClassVar[str]
    _native: _rust.Move

    def _build(self, **fields: object) -> None:
        native = _rust.Move(self._GAME, fields)
        self._set(_native=native, **native.fields())

    @classmethod
    def _wrap(cls, native: _rust.Move) -> Self:
        move = object.__new__(cls)
        move._set(_native=native, **native.fields())
        return move

    def _values(self) -> tuple[Any, ...]:
        return tuple(getattr(self, name) for name in self.__match_args__)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Move):
            return NotImplemented
        return type(self) is type(other) and self._values() == other._values()

    def __hash__(self) -> int:
        return hash(self._values())

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self._values()

    def __str__(self) -> str:
        return str(self._native)

    def __repr__(self) -> str:
        fields = dict(zip(self.__match_args__, self._values(), strict=True))
        return call(type(self).__name__, (), fields)
