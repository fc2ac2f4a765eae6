from collections.abc import Iterator, Sequence
from functools import cached_property

from ..._core.boards.board import Clicks, Offer
from ..._core.boards.coins import CoinStrip
from .picking import Picking, can_be_picked
from .row import CoinMove, CoinRow


class RowBoard(CoinStrip[CoinRow]):
    MARKS_MANY = False
    LEGEND = "Green shows the value of each head."

    def __init__(self, position: CoinRow) -> None:
        super().__init__(position, position._coins(), position.heads)

    def instructions(self) -> str:
        coins = self.position.rules._native.describe_as("coin") or "the coins to turn"
        how = f"Click {coins}. The rightmost must be a head. Then confirm."
        return how if self.is_whole() else ""

    def turned(self, move: CoinMove) -> Sequence[int]:
        return move.coins

    def worth(self, head: int) -> int | None:
        return None if self.position.misere else self.position.rules._value(head)

    def is_whole(self) -> bool:
        return super().is_whole() and can_be_picked(self.position.rules, self.heads)

    def clicks(self, move: CoinMove) -> Iterator[Clicks]:
        yield tuple(map(self.spot, move.coins))

    @cached_property
    def _picking(self) -> Picking:
        return Picking([self.position.rules], [(head,) for head in self.heads])

    def offer(self, clicks: Clicks) -> Offer:
        """Coins that the rules add to those that were clicked are part of the move at once."""
        if not self.is_whole():
            return Offer(None, {})
        picked = frozenset(coin for coin in self.coins if self.spot(coin) in clicks)
        implied, still_open = self._picking.after([picked])
        move = CoinMove(implied[0]) if clicks and implied else None
        further = frozenset().union(*(coins for [coins] in still_open)) - picked
        spots = map(self.spot, sorted(further))
        return Offer(move if move in self.position.moves() else None, {at: at.name for at in spots})
