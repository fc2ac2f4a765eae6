from collections.abc import Sequence
from functools import cached_property

from ..._base.text import cut
from ..._core.boards.board import Clicks, wrapped
from ..._render.scene import Rect, Scene, text_width
from .clickable import OwnBoard
from .move import GameMove
from .position import GamePosition
from .states import state_text


class Card(OwnBoard):
    """A state that has no board, written on a card."""

    def __init__(self, position: GamePosition, has_title: bool = True) -> None:
        super().__init__(position)
        self.has_title = has_title

    def describe(self) -> str:
        return f"the state is {cut(state_text(self.position.state), 2000)}"

    def room(self) -> Rect:
        bounds = super().room()
        return bounds._replace(width=2 * bounds.width + 56)

    def is_whole(self) -> bool:
        return False

    @cached_property
    def clickable(self) -> dict[GameMove, list[Clicks]]:
        return {}

    def paint(self, scene: Scene, moves: Sequence[GameMove], reveal: bool) -> None:
        card = _card(scene, "square", 0, self.position.state)
        if self.has_title:
            scene.label("note", 0, card.y - 13, cut(self.position._name(), 30), 13, "start")
        if moves:
            scene.arrow([(card.right + 8, 22), (card.right + 48, 22)])
            _card(scene, "ghost", card.right + 56, moves[0].to)


def _card(scene: Scene, role: str, x: float, state: object) -> Rect:
    lines = [line for _, line in wrapped([("", cut(state_text(state), 400))], 30)] or [""]
    width, height = 28 + max(text_width(line, 17) for line in lines), 22 + 22 * len(lines)
    card = Rect(x, 0, max(width, 56), height)
    scene.box(role, card, 8)
    for number, line in enumerate(lines):
        scene.label("text", card.centre[0], card.y + 22 + 22 * number, line, 17)
    return card
