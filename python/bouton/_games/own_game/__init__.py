"""Games whose rules are a Python function."""

from ..._core.declaration import DECLARED, Declaration
from .board import Card
from .position import GamePosition

DECLARED["own-game"] = Declaration(GamePosition, Card)
