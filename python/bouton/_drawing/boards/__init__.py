"""One drawing for each kind of board."""

from typing import Any

from ... import (
    GamePosition,
    HeapPosition,
    MooreNim,
    MooreNimble,
    Nim,
    Nimble,
    Northcott,
    Position,
    SilverDollar,
    Staircase,
    Sum,
    TurningTurtles,
    Wythoff,
)
from ..board import Board
from .card import Card
from .checkers import Checkers
from .heaps import MooreHeaps, NimHeaps, Pins
from .queen import Queen
from .side_by_side import SideBySide
from .stairs import Stairs
from .strip import Gaps, MooreStrip, Strip, Turtles

_BOARDS: dict[type[Any], type[Board[Any]]] = {
    Nim: NimHeaps,
    MooreNim: MooreHeaps,
    Nimble: Strip,
    MooreNimble: MooreStrip,
    TurningTurtles: Turtles,
    Northcott: Checkers,
    Staircase: Stairs,
    SilverDollar: Gaps,
    Wythoff: Queen,
    HeapPosition: Pins,
    GamePosition: Card,
}


def board_of(position: Position[Any]) -> Board[Any]:
    if isinstance(position, Sum):
        return SideBySide(position, board_of)
    return next(_BOARDS[kind] for kind in type(position).__mro__ if kind in _BOARDS)(position)
