"""Checking the types of what a user's rule gives. Rust checks where the coins lie."""

from collections.abc import Iterable, Iterator
from itertools import islice

from ..._base.errors import InvalidPositionError
from ..._base.inputs import integer
from ..._base.text import cut, literal
from .base import Turns


def checked_turns(turns: Turns, head: int) -> Iterator[list[int]]:
    moves = turns(head)
    if not _is_a_collection(moves):
        raise TypeError(
            f"with a head at {head} the rule gives {_shown(moves)}, but it must give a list of "
            "moves: [] for none, or [[], [1]] for the head alone and the head with coin 1"
        )
    for move in moves:
        if not _is_a_collection(move):
            raise TypeError(
                f"with a head at {head} the rule gives {_shown(move)} as a move, but each move "
                "must be a collection of coins: [1] for coin 1, or [] for the head alone"
            )
        # With more coins than these, one is repeated or out of place, and Rust will say which.
        coins = [integer(coin, "each coin of a move") for coin in islice(move, head + 10)]
        if any(abs(coin) >= 2**63 for coin in coins):
            raise InvalidPositionError(
                f"with a head at {head} the rule turns {_shown(coins)}, which is outside the row"
            )
        yield coins


def _is_a_collection(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes)


def _shown(value: object) -> str:
    return cut(literal(value), 200)
