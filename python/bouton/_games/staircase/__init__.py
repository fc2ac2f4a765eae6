"""Staircase nim."""

from ..._core.declaration import DECLARED, Declaration
from ..nim.theorem import boutons_theorem
from .board import Stairs
from .position import Staircase
from .recipe import StaircaseRecipe

DECLARED["staircase"] = Declaration(Staircase, Stairs, boutons_theorem, StaircaseRecipe)
