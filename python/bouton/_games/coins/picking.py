"""Building a move from coins that are clicked in any order."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from .base import RowRules
from .row import CoinMove

Picked: TypeAlias = frozenset[int]

_MOST_LISTED, _MOST_OF_OWN = 500, 20_000


class HeadMoves:
    """The moves of a single head in a row, each as the set of its coins."""

    def __init__(self, rules: RowRules, head: int) -> None:
        self._coins, self._moves = range(rules.first, head + 1), rules._alone(head).moves()
        self._listed = None
        # The named games with more moves let a player turn any coins at all, up to some number.
        if rules._turns is not None or self._moves.count() <= _MOST_LISTED:
            self._listed = [frozenset(move.coins) for move in self._moves]

    def holding(self, picked: Picked) -> list[Picked]:
        """The moves that turn all these coins. Of very many, those with at most one more."""
        if self._listed is not None:
            return [coins for coins in self._listed if picked <= coins]
        least = picked | {self._coins[-1]}
        if max(least) not in self._coins:
            return []
        near = (least | {coin} for coin in self._coins)
        return [coins for coins in near if CoinMove(coins) in self._moves]


def can_be_picked(rules: RowRules, heads: Iterable[int]) -> bool:
    """Whether a click can be answered quickly."""
    counts = (rules._alone(head).moves().count() for head in set(heads))
    return rules._turns is None or sum(counts) <= _MOST_OF_OWN


class Choice(NamedTuple):
    """Each is a set for every side: the coins of a row, or the rows and the columns of a grid."""

    implied: Sequence[Picked]
    """What all the moves that are still possible turn."""
    open: Sequence[Sequence[Picked]]
    """For each head that is still possible, all that its moves may turn."""


class Picking:
    def __init__(self, sides: Sequence[RowRules], heads: Sequence[tuple[int, ...]]) -> None:
        self._heads = heads
        self._moves = [
            {at: HeadMoves(rules, at) for at in {head[side] for head in heads}}
            for side, rules in enumerate(sides)
        ]

    def after(self, picked: Sequence[Picked]) -> Choice:
        left = [
            {at: moves.holding(picked[side]) for at, moves in by_place.items()}
            for side, by_place in enumerate(self._moves)
        ]
        by_head = ([left[side][at] for side, at in enumerate(head)] for head in self._heads)
        possible = [sides for sides in by_head if all(sides)]
        implied = [
            frozenset.intersection(*(coins for moves in side for coins in moves))
            for side in zip(*possible, strict=True)
        ]
        return Choice(implied, [[frozenset().union(*side) for side in head] for head in possible])
