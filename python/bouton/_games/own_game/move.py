from collections.abc import Hashable
from functools import partial
from typing import Any

from ..._base.public import public
from ..._core.move import Move
from .states import state_text, unwrapped


@public
class GameMove(Move):
    """Move to the state `to`. A game with a `move_text` gives its moves that `text`.

    >>> Game(range)(5).play(GameMove(2)).state
    2
    """

    __slots__ = ("_text", "to")
    __match_args__ = ("to",)
    to: Any
    _text: str | None

    def __init__(self, to: Hashable, *, text: str | None = None) -> None:
        self._set(to=unwrapped(to), _text=text)

    def __reduce__(self) -> tuple[Any, ...]:
        return GameMove if self._text is None else partial(GameMove, text=self._text), (self.to,)

    def __str__(self) -> str:
        return self._text or f"move to {state_text(self.to)}"

    def __repr__(self) -> str:
        return f"GameMove(to={state_text(self.to)})"
