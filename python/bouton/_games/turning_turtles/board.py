from collections.abc import Iterator

from ..._core.boards.board import Clicks
from ..._core.boards.coins import CoinStrip
from .position import TurningTurtles, TurningTurtlesMove


class Turtles(CoinStrip[TurningTurtles]):
    HOW = "Click a head. If you like, click a coin to its left as well. Then confirm."
    LEGEND = "Green shows the heap of each head."

    def __init__(self, position: TurningTurtles) -> None:
        super().__init__(position, range(1, position.length + 1), position.heads)

    def turned(self, move: TurningTurtlesMove) -> list[int]:
        return [move.coin] if move.also is None else [move.coin, move.also]

    def worth(self, head: int) -> int:
        return head

    def clicks(self, move: TurningTurtlesMove) -> Iterator[Clicks]:
        yield tuple(map(self.spot, self.turned(move)))
