from typing import Any

from ..moore_nim.recipe import MooreRecipe
from ..nimble.recipe import NimbleRecipe
from .position import MooreNimbleMove


class MooreNimbleRecipe(MooreRecipe, NimbleRecipe):
    def touches_several(self, position: Any, move: MooreNimbleMove) -> bool:
        return len(move.slides) > 1
