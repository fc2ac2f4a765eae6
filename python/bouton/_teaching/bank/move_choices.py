"""The moves to choose from, in a system that cannot read a move.

The choices are built around the winning move. A P-position gets a decoy in its place, which is as
long as the winning move of another variant. So the choices look the same for either outcome.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import chain, combinations
from typing import Any

from ..._base.errors import InvalidPositionError, LimitError
from ..._base.limits import quick_limits
from ..._core.declaration import marking_of
from ..._core.move import Move
from ..._core.position import Position
from ..._core.recipes.dice import Dice
from .. import slips
from ..answers import UnreadError
from ..moves import MOST_MOVES, read_move

_OFFERED = 4
_LOOKED_AT = 60
_NEIGHBOURS = 5
_VARIANTS_TRIED = 30


Variants = Sequence[Position[Any]]


def single_moves(position: Position[Any], variants: Variants, dice: Dice) -> list[str]:
    pool = _Pool(position, dice)
    return _shuffled(pool.around(pool.core(1, variants)[0]) if pool.moves else [], dice)


def lists_of_moves(position: Position[Any], variants: Variants, dice: Dice) -> list[str]:
    """The lists are equally long where that is possible, since a length could give one away."""
    pool = _Pool(position, dice)
    if not pool.moves:
        return []
    core = frozenset(pool.core(MOST_MOVES, variants))
    lists = [core]
    for moves in chain(_with_swaps(core, pool), _with_changes(core, list(pool.moves))):
        if moves and moves not in lists:
            lists.append(moves)
        if len(lists) == _OFFERED:
            break
    return _shuffled(["; ".join(sorted(moves)) for moves in lists], dice)


def _with_swaps(core: frozenset[str], pool: "_Pool") -> Iterator[frozenset[str]]:
    """With one swap, another, and both, no list is more like the rest than another is."""
    if len(core) == 1:
        yield from (frozenset([move]) for move in pool.around(*core))
        return
    swaps: list[set[str]] = []
    for move in _shuffled(sorted(core), pool.dice)[:2]:
        if other := pool.rival(move, pool.dice.chance(1, 2), [*core, *chain(*swaps)]):
            swaps.append({move, other})
            yield core ^ swaps[-1]
    yield core ^ set(chain(*swaps))


def _with_changes(core: frozenset[str], moves: list[str]) -> Iterator[frozenset[str]]:
    """For a position with too few moves to swap."""
    for size in 1, 2, 3:
        yield from (core ^ set(changed) for changed in combinations(moves, size))


def _shuffled(items: Sequence[str], dice: Dice) -> list[str]:
    return [items[at] for at in dice.distinct(len(items), 0, len(items) - 1)]


def _wins(position: Position[Any]) -> list[str]:
    return [str(move) for move in marking_of(position).known_wins()[0][:MOST_MOVES]]


class _Pool:
    """Some of a position's moves, by their text and in a random order."""

    def __init__(self, position: Position[Any], dice: Dice) -> None:
        self.position, self.dice = position, dice
        some = {str(move): move for move in self._some_moves()}
        self.moves = {text: some[text] for text in _shuffled(list(some), dice)}
        self._kind = cache(self._kind_of)

    def _some_moves(self) -> list[Move]:
        moves = self.position.moves()
        first = list(moves[: _LOOKED_AT + 1])
        if len(first) > _LOOKED_AT:
            with suppress(LimitError), quick_limits():
                places = self.dice.distinct(_LOOKED_AT, 0, moves.count() - 1)
                return [*first[: _LOOKED_AT // 4], *(moves[at] for at in places)]
        return first

    def core(self, most: int, variants: Variants) -> list[str]:
        """Up to so many winning moves, or else decoys."""
        if wins := _wins(self.position):
            return _shuffled(wins, self.dice)[:most]
        tempting = self._wins_nearby()
        models = self._wins_of_another(variants) or tempting or list(self.moves)[:1]
        unused, decoys = list(dict.fromkeys([*tempting, *self.moves])), []
        for model in _shuffled(models, self.dice)[: min(most, len(unused))]:
            decoys.append(min(unused, key=lambda text: abs(len(text) - len(model))))
            unused.remove(decoys[-1])
        return decoys

    def _wins_of_another(self, variants: Variants) -> list[str]:
        for _ in range(_VARIANTS_TRIED):
            other = self.dice.pick(variants)
            if type(other) is type(self.position) and (wins := _wins(other)):
                return wins
        return []

    def _wins_nearby(self) -> list[str]:
        """Moves that are legal here, and that win after another move."""
        for move in list(self.moves.values())[:_NEIGHBOURS]:
            with suppress(LimitError, InvalidPositionError), quick_limits():
                if legal := [*filter(self._is_legal, _wins(self.position.play(move)))]:
                    return _shuffled(legal, self.dice)
        return []

    def _is_legal(self, text: str) -> bool:
        with suppress(UnreadError):
            return str(read_move(self.position, text).move) == text
        return False

    def _kind_of(self, text: str) -> str:
        """ "wins", "loses", "unknown", or the name of the slip by which a move seems to win."""
        with suppress(LimitError, InvalidPositionError), quick_limits():
            after = self.position.play(self.moves[text])
            if after.is_p_position:
                return "wins"
            slip = slips.of_move(self.position, after)
            return slip.name if slip else "loses"
        return "unknown"

    def around(self, first: str) -> list[str]:
        """`first` and its rivals. It is as likely to be the shortest as to have any other rank."""
        taken, shorter = [first], self.dice.between(0, _OFFERED - 1)
        for at in range(_OFFERED - 1):
            taken += filter(None, [self.rival(first, at < shorter, taken)])
        return taken

    def rival(self, text: str, is_shorter: bool, taken: list[str]) -> str | None:
        """A move to stand beside `text`: if possible one that loses, and shows a new slip."""
        shown = {"loses", *(self._kind(move) for move in taken if move in self.moves)}

        def drawbacks(other: str) -> tuple[bool, bool, bool, bool, int]:
            longer_by, kind = len(other) - len(text), self._kind(other)
            is_on_wrong_side = longer_by > 0 if is_shorter else longer_by < 0
            return (
                kind == "unknown",
                kind == "wins",
                is_on_wrong_side,
                kind in shown,
                abs(longer_by),
            )

        return min((move for move in self.moves if move not in taken), key=drawbacks, default=None)
