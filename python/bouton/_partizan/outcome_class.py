from enum import StrEnum
from typing import NoReturn

from .._base.public import public
from .._native import Value
from .numbers import named


@public
class OutcomeClass(StrEnum):
    """Who wins a partizan game with best play.

    Left wins in class L and Right in class R, whoever starts. In class N the player who starts
    wins, and in class P that player loses.

    >>> GameValue("1/2").outcome_class, GameValue("*").outcome_class == "N"
    (OutcomeClass.L, True)
    """

    L = "L"
    R = "R"
    N = "N"
    P = "P"

    def __bool__(self) -> NoReturn:
        raise TypeError("an outcome class is neither true nor false; compare it, as in == 'L'")

    def __repr__(self) -> str:
        return f"OutcomeClass.{self.name}"


def class_of(value: Value) -> OutcomeClass:
    sign = value.compare(named(0))
    return OutcomeClass({1: "L", -1: "R", 0: "P", None: "N"}[sign])
