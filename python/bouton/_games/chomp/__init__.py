"""Chomp."""

from ..._core.declaration import DECLARED, Declaration
from .board import Chocolate
from .position import Chomp
from .recipe import ChompRecipe
from .theorem import strategy_stealing

DECLARED["chomp"] = Declaration(Chomp, Chocolate, strategy_stealing, ChompRecipe)
