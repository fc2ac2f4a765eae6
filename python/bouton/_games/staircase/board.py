import math
from collections.abc import Iterator, Sequence
from itertools import groupby

from ..._base.text import short
from ..._core.boards.board import Board, Clicks, Spot, listed
from ..._render.scene import Point, Rect, Scene, curve
from .position import Staircase, StaircaseMove

STEPS, MOST_COINS, ACROSS = 12, 36, 3
TREAD, RISE, PITCH = 80, 26, 25
ARROW = 48
"""How far an arrow and its number may rise above the piles."""


def _coin(step: int, coin: int) -> Point:
    level, place = divmod(coin, ACROSS)
    return TREAD * (step + 0.5) + PITCH * (place - 1), -RISE * step - PITCH * (level + 0.5)


def _top(step: int, coins: int) -> float:
    """The top of the pile on a step."""
    return -RISE * step - PITCH * (math.ceil(coins / ACROSS) if coins <= MOST_COINS else 2)


class Stairs(Board[Staircase]):
    HOW = "Click a coin to bring it down a step, with all those piled after it."
    LEGEND = "The green steps are the heaps."

    def is_whole(self) -> bool:
        steps = self.position.steps
        return len(steps) <= STEPS and all(coins <= MOST_COINS for coins in steps)

    def clicks(self, move: StaircaseMove) -> Iterator[Clicks]:
        coins = self.position.on_step(move.step)
        cells = [
            Rect.around(*_coin(move.step, coin), PITCH) for coin in range(coins - move.coins, coins)
        ]
        levels = tuple(Rect.covering(level) for _, level in groupby(cells, lambda cell: cell.y))
        yield (Spot(f"coin {coins - move.coins + 1} on step {move.step}", cells[0], levels),)

    def describe(self) -> str:
        return listed(
            f"step {step} has {short(coins)}" for step, coins in enumerate(self.position.steps, 1)
        )

    def room(self) -> Rect:
        steps = self.position.steps[:STEPS]
        # A step may come to hold all the coins from those above it.
        tops = (
            _top(step, min(sum(steps[step - 1 :]), MOST_COINS)) for step in range(1, len(steps) + 1)
        )
        return Rect.covering([super().room(), Rect(0, min(tops, default=0) - ARROW, 1, 1)])

    def paint(self, scene: Scene, moves: Sequence[StaircaseMove], reveal: bool) -> None:
        steps = self.position.steps[:STEPS]
        moved = {move.step: move.coins for move in moves if move.step <= STEPS}
        for step in range(len(steps) + 1):
            block = Rect(TREAD * step, -RISE * step, TREAD, RISE * step + 8)
            is_heap = reveal and step % 2 == 1
            scene.box("heap" if is_heap else "dark-square" if step % 2 else "square", block)
            scene.label("note", block.centre[0], 22, f"step {step}" if step else "ground", 13)
            if step:
                scene.label(
                    "heap-text" if is_heap else "text",
                    block.centre[0],
                    block.y + 15,
                    short(steps[step - 1], 7),
                    13,
                )
        for step, coins in enumerate(steps, 1):
            if coins > MOST_COINS:
                scene.label("name", TREAD * (step + 0.5), -RISE * step - 40, "…", 18)
            for coin in range(coins if coins <= MOST_COINS else ACROSS):
                goes = coins <= MOST_COINS and coin >= coins - moved.get(step, 0)
                scene.disc("ghost" if goes else "coin", *_coin(step, coin), 11)
                if goes:
                    scene.cross(*_coin(step, coin), 5)
        for step, coins in moved.items():
            start, end = (
                (TREAD * (step + 0.3), _top(step, steps[step - 1]) - 5),
                (TREAD * (step - 0.4), _top(step - 1, steps[step - 2] if step > 1 else 0) - 5),
            )
            arc = curve(start, end, min(14 + abs(start[1] - end[1]) / 4, 26))
            scene.arrow(arc)
            scene.label("move-text", TREAD * step - 6, min(y for _, y in arc) - 11, short(coins, 7))
        if len(self.position.steps) > STEPS:
            scene.caption([("note", f"and {len(self.position.steps) - STEPS:,} more steps")])
