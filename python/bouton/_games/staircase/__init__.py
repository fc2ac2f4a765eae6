"""Staircase nim."""

from ..._core.declaration import DECLARED, Declaration
from ..nim.theorem import boutons_theorem
from .board import Stairs
from .captions import StaircaseCaptions
from .marking import StaircaseMarking
from .position import Staircase
from .recipe import StaircaseRecipe

DECLARED["staircase"] = Declaration(
    Staircase, Stairs, StaircaseCaptions, StaircaseMarking, boutons_theorem, StaircaseRecipe
)
