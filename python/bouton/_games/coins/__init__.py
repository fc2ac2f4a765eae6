"""Coin-turning games on a row, and tartan games on a grid."""

import re

from ..._core.declaration import DECLARED, CommandLine, Declaration
from ..nimble import LENGTH
from .captions import GridCaptions, RowCaptions
from .grid_board import GridBoard
from .marking import GridMarking, RowMarking
from .recipe import GridRecipe, RowRecipe
from .row import CoinRow, CoinTurningGame
from .row_board import RowBoard
from .tartan import CoinGrid, TartanGame
from .theorem import heads_add, tartan_theorem


def _grid_text(words: list[str]) -> str:
    """A word of faces that follows another is the next row."""
    return re.sub(r"(?i)\b([HT]{2,}) (?=[HT]{2,}\b)", r"\1/", " ".join(words))


DECLARED["coin-turning"] = Declaration(
    CoinRow,
    RowBoard,
    RowCaptions,
    RowMarking,
    recipe=RowRecipe,
    rules=CoinTurningGame,
    command_line=CommandLine((LENGTH,), starts_with_rules=True),
    parts=heads_add,
)
DECLARED["tartan"] = Declaration(
    CoinGrid,
    GridBoard,
    GridCaptions,
    GridMarking,
    recipe=GridRecipe,
    rules=TartanGame,
    command_line=CommandLine(text=_grid_text, starts_with_rules=True),
    parts=tartan_theorem,
)
