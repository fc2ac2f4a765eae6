"""Games whose rules are a Python function, or a graph."""

from ..._core.declaration import DECLARED, Declaration
from .board import board_for
from .captions import OwnCaptions
from .marking import OwnMarking
from .position import GamePosition
from .tabulation import OwnTabulation

DECLARED["own-game"] = Declaration(
    GamePosition, board_for, OwnCaptions, OwnMarking, tabulation=OwnTabulation
)
