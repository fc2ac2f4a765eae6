"""Silver Dollar."""

from ..._core.declaration import DECLARED, CommandLine, Declaration
from ..nim.theorem import boutons_theorem
from ..nimble import LENGTH
from .board import Gaps
from .captions import SilverDollarCaptions
from .marking import SilverDollarMarking
from .position import SilverDollar
from .recipe import SilverDollarRecipe

DECLARED["silver-dollar"] = Declaration(
    SilverDollar,
    Gaps,
    SilverDollarCaptions,
    SilverDollarMarking,
    boutons_theorem,
    SilverDollarRecipe,
    command_line=CommandLine((LENGTH,)),
)
