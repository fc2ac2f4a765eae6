"""Turning Turtles."""

from ..._core.declaration import DECLARED, CommandLine, Declaration
from ..nim.theorem import boutons_theorem
from ..nimble import LENGTH
from .board import Turtles
from .position import TurningTurtles
from .recipe import TurtlesRecipe

DECLARED["turning-turtles"] = Declaration(
    TurningTurtles, Turtles, boutons_theorem, TurtlesRecipe, command_line=CommandLine((LENGTH,))
)
