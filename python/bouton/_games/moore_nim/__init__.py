"""Moore's nim."""

from ..._core.declaration import DECLARED, CommandLine, Declaration, Option
from .board import MooreHeaps
from .captions import MooreCaptions
from .marking import MooreMarking
from .position import MooreNim
from .recipe import MooreNimRecipe
from .theorem import moores_theorem

K = Option("k", "the most heaps or coins that a move may touch, in Moore's games", required=True)

DECLARED["moore-nim"] = Declaration(
    MooreNim,
    MooreHeaps,
    MooreCaptions,
    MooreMarking,
    moores_theorem,
    MooreNimRecipe,
    command_line=CommandLine((K,)),
)
