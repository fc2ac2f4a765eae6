"""Wythoff's game."""

from ..._core.declaration import DECLARED, Declaration
from .board import Queen
from .captions import WythoffCaptions
from .marking import WythoffMarking
from .position import Wythoff
from .recipe import WythoffRecipe
from .theorem import wythoffs_theorem

DECLARED["wythoff"] = Declaration(
    Wythoff, Queen, WythoffCaptions, WythoffMarking, wythoffs_theorem, WythoffRecipe
)
