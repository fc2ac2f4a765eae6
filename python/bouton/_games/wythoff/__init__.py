"""Wythoff's game."""

from ..._core.declaration import DECLARED, Declaration
from .board import Queen
from .position import Wythoff
from .recipe import WythoffRecipe

DECLARED["wythoff"] = Declaration(Wythoff, Queen, recipe=WythoffRecipe)
