"""A row of coins that show heads or tails."""

from collections.abc import Sequence
from itertools import chain
from typing import Any, TypeVar

from ..._base.text import count_of, short
from ..._render.scene import Rect, Scene
from ..base_position import BasePosition
from .board import Board, Spot, listed
from .strip import LONGEST, arc, heap_tag, lay_out, place, with_headroom

P = TypeVar("P", bound=BasePosition[Any], covariant=True)


def paint_coin(scene: Scene, cell: Rect, is_head: bool) -> None:
    scene.disc("counter" if is_head else "white", *cell.centre, 15)
    scene.label("inverse" if is_head else "note", *cell.centre, "H" if is_head else "T", 16)


def ring(scene: Scene, cell: Rect) -> None:
    """Marks a coin that is turned."""
    scene.disc("move", *cell.centre, 18)


class CoinStrip(Board[P]):
    """A game supplies `turned`, `worth` and its clicks."""

    def __init__(self, position: P, coins: range, heads: Sequence[int]) -> None:
        super().__init__(position)
        self.coins, self.heads = coins, heads

    def turned(self, move: Any) -> Sequence[int]:
        """The coins that a move turns, rightmost first."""
        raise NotImplementedError

    def worth(self, head: int) -> int | None:
        """The number that `reveal` puts under a head."""
        raise NotImplementedError

    def spot(self, coin: int) -> Spot:
        return Spot(f"coin {coin}", place(coin - self.coins.start))

    def describe(self) -> str:
        heads = listed(map(short, self.heads)) if self.heads else "none"
        return f"of {count_of(self.coins.stop - self.coins.start, 'coin')}, the heads are {heads}"

    def has_moves_of_several_parts(self) -> bool:
        return True

    def room(self) -> Rect:
        # The ring round a turned coin is wider than the coin.
        return with_headroom(super().room().grown(2), 0)

    def is_whole(self) -> bool:
        return not self.coins[LONGEST:]

    def paint(self, scene: Scene, moves: Sequence[Any], reveal: bool) -> None:
        heads, turned = set(self.heads), [self.turned(move) for move in moves]
        ends = ([coins[0], coins[-1], *coins[:LONGEST]] for coins in turned)
        cells = lay_out(scene, self.coins, chain(*ends, self.heads))
        for index, (coin, cell) in enumerate(cells.items()):
            paint_coin(scene, cell, coin in heads)
            if reveal and coin in heads and (worth := self.worth(coin)) is not None:
                heap_tag(scene, cell, worth, index % 2 if worth > max(coin, 999) else 0)
        for coins in turned:
            rings = [cell for coin, cell in cells.items() if coin in coins]
            for cell in rings:
                ring(scene, cell)
            if len(rings) == 2 and not coins[2:]:
                arc(scene, (rings[1].centre[0], 1), (rings[0].centre[0], 0))
        if hidden := len(heads - set(cells)):
            scene.caption([("note", f"and {hidden:,} more heads")])
