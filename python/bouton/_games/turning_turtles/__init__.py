"""Turning Turtles."""

from ..._core.declaration import DECLARED, CommandLine, Declaration
from ..nim.theorem import boutons_theorem
from ..nimble import LENGTH
from .board import Turtles
from .captions import TurningTurtlesCaptions
from .marking import TurningTurtlesMarking
from .position import TurningTurtles
from .recipe import TurtlesRecipe

DECLARED["turning-turtles"] = Declaration(
    TurningTurtles,
    Turtles,
    TurningTurtlesCaptions,
    TurningTurtlesMarking,
    boutons_theorem,
    TurtlesRecipe,
    command_line=CommandLine((LENGTH,)),
)
