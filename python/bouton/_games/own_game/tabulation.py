from collections.abc import Sequence

from ..._core.tabulation import Tabulation
from .position import Game, GamePosition
from .states import parts_of


class OwnTabulation(Tabulation):
    RULES, NOUN, NOTHING = Game, "position", "nothing"
    rules: Game

    def at(self, number: int) -> GamePosition:
        return self.rules(number)

    def parts(self, position: GamePosition) -> Sequence[object]:
        return parts_of(position.state)
