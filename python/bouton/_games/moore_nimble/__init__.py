"""Moore's Nimble."""

from ..._core.declaration import DECLARED, CommandLine, Declaration
from ..moore_nim import K
from ..moore_nim.theorem import moores_theorem
from ..nimble import LENGTH
from .board import MooreStrip
from .captions import MooreNimbleCaptions
from .marking import MooreNimbleMarking
from .position import MooreNimble
from .recipe import MooreNimbleRecipe

DECLARED["moore-nimble"] = Declaration(
    MooreNimble,
    MooreStrip,
    MooreNimbleCaptions,
    MooreNimbleMarking,
    moores_theorem,
    MooreNimbleRecipe,
    command_line=CommandLine((K, LENGTH)),
)
