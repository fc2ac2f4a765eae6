from __future__ import annotations

import os
from collections.abc import Callable
from typing import Any, NoReturn

from ... import _native
from ..._base.errors import IllegalMoveError, InvalidPositionError
from ..._base.inputs import flag, integer
from ..._base.public import public
from ..._base.text import count_of
from ..._render.blocks import Block, Paragraph, Picture
from ..._render.document import Displayed
from ..base_position import BasePosition, GivenMove, checked
from ..move import Move

OPPONENTS = ("perfect", "random", "human")


@public
class Match(Displayed):
    """A game in progress against a "perfect", "random" or "human" opponent.

    Against a human, `play` makes the moves of both players in turn. A `seed` makes the random
    opponent repeat itself. A call that fails leaves the match as it was.

    >>> match = Match(Nim([2, 2]))
    >>> print(match.play("take 2 from heap A"))
    take 2 from heap B
    >>> match.winner
    'opponent'
    """

    def __init__(
        self,
        position: BasePosition[Any],
        opponent: str = "perfect",
        you_start: bool = True,
        seed: int | None = None,
    ) -> None:
        self._opponent = str(opponent).lower()
        if self._opponent not in OPPONENTS:
            raise InvalidPositionError(
                f"the opponent is 'perfect', 'random' or 'human', not {opponent!r}"
            )
        noise = int.from_bytes(os.urandom(8)) if seed is None else integer(seed, "seed") % 2**64
        self._start = checked(position, "the start")._refreshed()
        self._native = _native.Match(
            self._start._native, self._opponent, flag(you_start, "you_start"), noise
        )
        self._you_start = bool(you_start)
        self._held = {id(states): states for states in self._start._held_states()}
        """The states of a `Game`, under each of the rules that moves were made by."""
        self._history: tuple[Move, ...] = ()
        self._opening_length = self._native.length()
        self._on_change: Callable[[], object] = lambda: None

    @property
    def position(self) -> Any:
        """The position now."""
        return self._position_after(self._native.length())

    @property
    def history(self) -> tuple[Move, ...]:
        """The moves of both players so far."""
        self._history += self._moves_after(len(self._history))
        return self._history

    @property
    def winner(self) -> str | None:
        """Who has won: "you", "opponent", or `None` while the game goes on."""
        self._current()
        return self._native.winner()

    def play(self, move: GivenMove | None = None, **fields: Any) -> Move | None:
        """Make your move, in any form that a position takes, and return the reply, if any."""
        reply = self._native.play(self._read(move, fields))
        self._announce_turn()
        return None if reply is None else self._start._wrap_move(reply)

    def _read(self, move: GivenMove | None, fields: dict[str, Any]) -> _native.Move:
        now = self._current()
        if self._native.winner() is not None:
            raise IllegalMoveError("the game is over")
        return now._read_move(move, fields)

    def _announce_turn(self) -> None:
        """A board that cannot show the turn raises an error, and then the turn is taken back."""
        try:
            self._on_change()
        except BaseException:
            self.undo()
            raise

    def undo(self) -> None:
        """Take back your last move and the reply to it. At the start it does nothing."""
        self._native.undo()
        self._history = self._history[: self._native.length()]
        self._on_change()

    def hint(self) -> Move | None:
        """The best move for the player to move, or `None` when the game is over."""
        native = self._now().best_move()
        return None if native is None else self._start._wrap_move(native)

    def _restart(self) -> None:
        while self._native.undo():
            pass
        self._history = ()
        self._on_change()

    def _can_undo(self) -> bool:
        return self._native.length() > self._opening_length

    def _now(self) -> _native.Position:
        return self._current()._native

    def _current(self) -> BasePosition[Any]:
        """The position now, refreshed. If its rules have changed, play goes on by the new ones."""
        position: BasePosition[Any] = self.position
        fresh = position._refreshed()
        if fresh is not position and fresh._native != position._native:
            self._held |= {id(states): states for states in fresh._held_states()}
            self._native.replace_position(fresh._native)
        return fresh

    def _moves_after(self, moves: int) -> tuple[Move, ...]:
        return tuple(map(self._start._wrap_move, self._native.history(moves)))

    def _position_after(self, moves: int) -> BasePosition[Any]:
        return self._start._descendant(self._native.position(moves))

    def _blocks(self) -> list[Block]:

        return [Picture(self.position.draw), Paragraph(self._status())]

    def _advice(self, words: Callable[[Any], str] = str) -> str:
        outlook = {
            "N": "This wins",
            "P": "Every move loses against best play, but this one holds out",
            "draw": "This holds the draw",
        }[self._now().outcome()]
        return f"{outlook}: {words(self.hint())}."

    def _mover(self, moves_before: int) -> str:
        """Who makes the move after so many others, with their colour if they have one."""
        is_you = (moves_before % 2 == 0) == self._you_start
        names = ("Player 1", "Player 2") if self._opponent == "human" else ("You", "The computer")
        side = self._position_after(moves_before)._native.side_to_move()
        name = names[0] if is_you else names[1]
        return f"{name} ({side})" if side else name

    def _status(self) -> str:
        """Whose turn it is, or who has won."""
        side = self._now().side_to_move()
        player = self.winner or self._native.to_move()
        if self._opponent == "human":
            name = "Player 1" if player == "you" else "Player 2"
            status = f"{name} wins" if self.winner else f"{name} to move"
        elif self.winner is None:
            status = "Your move"
        else:
            return "You win!" if player == "you" else "The computer wins."
        return f"{status} ({side})." if side and not self.winner else f"{status}."

    def __reduce__(self) -> NoReturn:
        # A later release may choose other replies, so a saved match could not go on as it began.
        raise TypeError("a Match cannot be pickled; pickle its position or its history")

    def __repr__(self) -> str:
        return (
            f"{self.position}\n{count_of(self._native.length(), 'move')} played. {self._status()}"
        )
