"""Teach, learn and compute Nim and its relatives.

>>> from bouton import Nim
>>> p = Nim([12, 19, 27])
>>> p.nim_sum, p.outcome
(4, Outcome.N)
>>> p.winning_moves()
1 winning move: take 4 from heap A
"""

import sys

from . import _native

# Type checkers take this name to be true. Importing it from `typing` would cost 10 ms.
TYPE_CHECKING = False

if TYPE_CHECKING:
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

# Each name is loaded on first use, so that a program pays only for the games that it plays.
_HOMES = {
    "_arithmetic": "NimKSum mex nim_k_sum nim_sum nim_sum_table",
    "_document": "Explanation",
    "_drawing": "Figure",
    "_drawing.chart": "chart",
    "_errors": "IllegalMoveError InvalidPositionError LimitError NimError NoGrundyValueError",
    "_games.custom": "Game GameMove GamePosition",
    "_games.nim": "MooreNim MooreNimMove Nim NimMove",
    "_games.nimble": "MooreNimble MooreNimbleMove Nimble NimbleMove SilverDollar",
    "_games.northcott": "Northcott NorthcottMove",
    "_games.staircase": "Staircase StaircaseMove",
    "_games.sum": "Sum SumMove",
    "_games.turtles": "TurningTurtles TurningTurtlesMove",
    "_games.wythoff": "Wythoff WythoffMove",
    "_heap_games.position": "HeapMove HeapPosition",
    "_heap_games.rules": "GrundysGame HeapGame OctalGame SubtractionGame",
    "_heap_games.table": "Period Values",
    "_move": "Move",
    "_move_list": "MoveList",
    "_outcome": "Outcome",
    "_play.match": "Match",
    "_play.verdict": "Verdict",
    "_position": "Position from_json",
    "_search.check": "Counterexample Report check",
    "_search.solution": "Solution search",
    "_teaching.exercise": "Exercise Grade",
    "_teaching.generate": "exercise",
    "_teaching.worksheet": "Worksheet",
    "_work": "limits",
}

# Hidden from type checkers, which would otherwise accept any misspelt name.
if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names.split():
                __import__(f"{__name__}.{home}")
                globals()[name] = getattr(sys.modules[f"{__name__}.{home}"], name)
                return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, *(name for name in globals() if name.startswith("__"))]
