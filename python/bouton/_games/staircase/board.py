from collections.abc import Iterator, Sequence

from ..._base.text import short
from ..._core.boards.board import Board, Clicks, Spot
from ..._render.scene import Point, Rect, Scene, curve
from .position import Staircase, StaircaseMove

STEPS, MOST_COINS, ACROSS = 12, 36, 3
TREAD, RISE, PITCH = 74, 26, 20


def _coin(step: int, coin: int) -> Point:
    level, place = divmod(coin, ACROSS)
    return TREAD * (step + 0.5) + PITCH * (place - 1), -RISE * step - PITCH * (level + 0.5)


class Stairs(Board[Staircase]):
    HOW = "Click a coin to bring it down a step, with all those piled after it."

    def is_whole(self) -> bool:
        steps = self.position.steps
        return len(steps) <= STEPS and all(coins <= MOST_COINS for coins in steps)

    def clicks(self, move: StaircaseMove) -> Iterator[Clicks]:
        left = self.position.on_step(move.step) - move.coins
        yield (
            Spot(
                f"coin {left + 1} on step {move.step}", Rect.around(*_coin(move.step, left), PITCH)
            ),
        )

    def _top(self, step: int) -> float:
        coins = self.position.on_step(step) if step else 0
        return -RISE * step - (PITCH * -(-coins // ACROSS) if coins <= MOST_COINS else 2 * PITCH)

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
                scene.label("name", TREAD * (step + 0.5), -RISE * step - 34, "…", 18)
            for coin in range(coins if coins <= MOST_COINS else ACROSS):
                goes = coins <= MOST_COINS and coin >= coins - moved.get(step, 0)
                scene.disc("ghost" if goes else "coin", *_coin(step, coin), 9)
                if goes:
                    scene.cross(*_coin(step, coin), 5)
        for step, coins in moved.items():
            start, end = (
                (TREAD * (step + 0.3), self._top(step) - 5),
                (TREAD * (step - 0.4), self._top(step - 1) - 5),
            )
            arc = curve(start, end, 14 + abs(start[1] - end[1]) / 4)
            scene.arrow(arc)
            scene.label("move-text", TREAD * step - 6, min(y for _, y in arc) - 11, short(coins, 7))
        if len(self.position.steps) > STEPS:
            scene.caption([("note", f"and {len(self.position.steps) - STEPS:,} more steps")])
