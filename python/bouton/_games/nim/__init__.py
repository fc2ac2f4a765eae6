"""Nim."""

from ..._core.declaration import DECLARED, Declaration
from .board import NimHeaps
from .position import Nim
from .recipe import NimRecipe
from .theorem import boutons_theorem

DECLARED["nim"] = Declaration(Nim, NimHeaps, boutons_theorem, NimRecipe)
