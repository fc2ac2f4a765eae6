from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from .. import _native
from .._document import Displayed
from .._move import Immutable, Move
from .._public import public

if TYPE_CHECKING:
    from .._document.blocks import Block
    from .._position import Position


@public
class Verdict(Immutable, Displayed):
    """What `judge` says of a move. It is true only for a winning one, and `str()` says why.

    `kind` is "winning", "drawing", "losing" or "illegal". `reply` is the move that refutes a
    losing one, where a move is left.

    >>> Nim([2, 3]).judge("take 2 from heap B")
    Losing: 'take 2 from heap B' leaves an N-position. The opponent wins with 'take 1 from heap A'.
    """

    kind: str
    reply: Move | None
    _move: Move | None
    _after: Position[Any] | None
    _reason: str

    def __init__(
        self,
        kind: str,
        move: Move | None = None,
        after: Position[Any] | None = None,
        reply: Move | None = None,
        reason: str = "",
    ) -> None:
        """Not for direct use."""
        self._set(kind=kind, reply=reply, _move=move, _after=after, _reason=reason)

    def __bool__(self) -> bool:
        return self.kind == "winning"

    def __reduce__(self) -> tuple[Any, ...]:
        return Verdict, (self.kind, self._move, self._after, self.reply, self._reason)

    def _why(self) -> str:
        if self._after is None:
            return f"{self._reason}."
        move = f"'{self._move}'"
        if self._after.is_terminal:
            return f"{move} is the last move, which {'wins' if self else 'loses in misère play'}."
        if self.kind == "drawing":
            return f"{move} leaves a position where neither player can force a win."
        if self.kind == "losing":
            where = self._after._relettering()
            return f"{move} leaves an N-position{where}. The opponent wins with '{self.reply}'."
        return f"{move} leaves a P-position, where every move of the opponent loses."

    def __repr__(self) -> str:
        return _native.abbreviate(f"{self.kind.capitalize()}: {self._why()}")

    def _blocks(self) -> list[Block]:
        from .._document.blocks import Paragraph, Picture

        said = Paragraph(self._why(), lead=f"{self.kind.capitalize()}:")
        return (
            [said]
            if self._after is None
            else [said, Picture(partial(self._after.draw, self.reply))]
        )
