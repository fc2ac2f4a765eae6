"""Chomp."""

from ..._core.declaration import DECLARED, Declaration
from .board import Chocolate
from .captions import ChompCaptions
from .marking import ChompMarking
from .position import Chomp
from .recipe import ChompRecipe
from .theorem import strategy_stealing

DECLARED["chomp"] = Declaration(
    Chomp, Chocolate, ChompCaptions, ChompMarking, strategy_stealing, ChompRecipe
)
