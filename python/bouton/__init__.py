"""Teach, learn and compute Nim and its relatives.

>>> from bouton import Nim
>>> p = Nim([12, 19, 27])
>>> p.nim_sum, p.outcome
(4, Outcome.N)
>>> p.winning_moves()
1 winning move: take 4 from heap A
"""

from . import _native
from ._arithmetic import NimKSum, mex, nim_k_sum, nim_sum, nim_sum_table
from ._document import Explanation
from ._drawing import Figure
from ._drawing.chart import chart
from ._errors import (
    IllegalMoveError,
    InvalidPositionError,
    LimitError,
    NimError,
    NoGrundyValueError,
)
from ._games.custom import Game, GameMove, GamePosition
from ._games.nim import MooreNim, MooreNimMove, Nim, NimMove
from ._games.nimble import MooreNimble, MooreNimbleMove, Nimble, NimbleMove, SilverDollar
from ._games.northcott import Northcott, NorthcottMove
from ._games.staircase import Staircase, StaircaseMove
from ._games.sum import Sum, SumMove
from ._games.turtles import TurningTurtles, TurningTurtlesMove
from ._games.wythoff import Wythoff, WythoffMove
from ._heap_games.position import HeapMove, HeapPosition
from ._heap_games.rules import GrundysGame, HeapGame, OctalGame, SubtractionGame
from ._heap_games.table import Period, Values
from ._move import Move
from ._move_list import MoveList
from ._outcome import Outcome
from ._play.match import Match
from ._play.verdict import Verdict
from ._position import Position, from_json
from ._search.check import Counterexample, Report, check
from ._search.solution import Solution, search
from ._teaching.exercise import Exercise, Grade
from ._teaching.generate import exercise
from ._teaching.worksheet import Worksheet
from ._work import limits

__version__: str = _native.VERSION

__all__ = [
    "Counterexample",
    "Exercise",
    "Explanation",
    "Figure",
    "Game",
    "GameMove",
    "GamePosition",
    "Grade",
    "GrundysGame",
    "HeapGame",
    "HeapMove",
    "HeapPosition",
    "IllegalMoveError",
    "InvalidPositionError",
    "LimitError",
    "Match",
    "MooreNim",
    "MooreNimMove",
    "MooreNimble",
    "MooreNimbleMove",
    "Move",
    "MoveList",
    "Nim",
    "NimError",
    "NimKSum",
    "NimMove",
    "Nimble",
    "NimbleMove",
    "NoGrundyValueError",
    "Northcott",
    "NorthcottMove",
    "OctalGame",
    "Outcome",
    "Period",
    "Position",
    "Report",
    "SilverDollar",
    "Solution",
    "Staircase",
    "StaircaseMove",
    "SubtractionGame",
    "Sum",
    "SumMove",
    "TurningTurtles",
    "TurningTurtlesMove",
    "Values",
    "Verdict",
    "Worksheet",
    "Wythoff",
    "WythoffMove",
    "chart",
    "check",
    "exercise",
    "from_json",
    "limits",
    "mex",
    "nim_k_sum",
    "nim_sum",
    "nim_sum_table",
    "search",
]

# Pickles, tracebacks and help() then name the public place, which will not move.
for _name in __all__:
    globals()[_name].__module__ = __name__
del _name
