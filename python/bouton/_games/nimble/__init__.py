"""Nimble."""

from ..._core.declaration import DECLARED, CommandLine, Declaration, Option
from ..nim.theorem import boutons_theorem
from .board import Strip
from .captions import NimbleCaptions
from .marking import NimbleMarking
from .position import Nimble
from .recipe import NimbleRecipe

LENGTH = Option("length", "the number of squares or coins")

DECLARED["nimble"] = Declaration(
    Nimble,
    Strip,
    NimbleCaptions,
    NimbleMarking,
    boutons_theorem,
    NimbleRecipe,
    command_line=CommandLine((LENGTH,)),
)
