"""The computer at a board, where a reply that is out of reach must not end the game."""

from contextlib import nullcontext

from ..._base.errors import LimitError
from ..._base.limits import quick_limits
from ..move import Move
from .match import Match

_MAY_GUESS = (
    "This board is large. The computer may think for a long time, and where its best move is past "
    "the limits of a search, it plays at random and says so."
)


class Computer:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._guesses: set[int] = set()
        """The places in the history of the replies that were chosen at random."""
        self.warning = _MAY_GUESS if match._opponent == "perfect" and self._is_hard() else ""

    def reply_to(self, move: Move | str) -> None:
        """Plays the move and a reply, which is the best one if that can be found."""
        match = self._match
        read, place = match._read(move, {}), match._native.length() + 1
        try:
            # After one search that was in vain, the player should not wait for another.
            with quick_limits() if self.has_guessed(place - 2) else nullcontext():
                match._native.play(read)
        except (LimitError, KeyboardInterrupt):
            if match._opponent == "human":
                raise  # The reply is a friend's, and not the computer's to make.
            match._native.play_with_random_reply(read, place)
            self._guesses.add(place)
        match._announce_turn()

    def has_guessed(self, place: int) -> bool:
        return place in self._guesses

    def forget_after(self, moves: int) -> None:
        self._guesses = {place for place in self._guesses if place < moves}

    def _is_hard(self) -> bool:
        """Tries the replies to a few moves. The start itself may be easy, by a symmetry."""
        position = self._match.position
        moves = position.moves()
        try:
            with quick_limits():
                count = moves.count()
                for fifth in range(4, 0, -1) if count else ():
                    position.play(moves[count * fifth // 5]).best_move()
        except LimitError:
            return True
        except Exception:
            pass  # A fault in a game's own function is reported if play comes to it.
        return False
