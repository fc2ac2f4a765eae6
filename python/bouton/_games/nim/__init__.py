"""Nim."""

from ..._core.declaration import DECLARED, Declaration
from .board import NimHeaps
from .captions import NimCaptions
from .marking import NimMarking
from .position import Nim
from .recipe import NimRecipe
from .theorem import boutons_theorem

DECLARED["nim"] = Declaration(Nim, NimHeaps, NimCaptions, NimMarking, boutons_theorem, NimRecipe)
