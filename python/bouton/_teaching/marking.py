"""Marking each part of an answer. No feedback gives the right answer away."""

import re
from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from typing import Any, NamedTuple

from .._errors import NimError
from .._inputs import counts
from .._move import Move
from .._play.verdict import Verdict
from .._position import Position
from .._text import cut, literal

MOST_MOVES = 100
"""The longest list of winning moves that can be asked for."""


class Mark(NamedTuple):
    is_right: bool
    feedback: str


RIGHT = Mark(True, "right.")


def _shown(answer: object) -> str:
    return cut(literal(answer), 60)


def read_outcome(answer: object) -> str | None:
    text = answer.strip().lower() if isinstance(answer, str) else ""
    found = re.fullmatch(r"(?:an? )?(p|n|draw)(?:[- ]?position)?\.?", text)
    return None if found is None else {"p": "P", "n": "N", "draw": "draw"}[found[1]]


def _says_none(answer: object) -> bool:
    words = ("none", "no move", "no winning move", "no winning moves")
    return isinstance(answer, str) and answer.strip(" .\n").lower() in words


def _judge(position: Position[Any], answer: Any) -> Verdict:
    try:
        return position.judge(**answer) if isinstance(answer, Mapping) else position.judge(answer)
    except TypeError:
        return Verdict("illegal", reason=f"{_shown(answer)} is not a move; write it as text")


def outcome(position: Position[Any], answer: object) -> Mark:
    if (claimed := read_outcome(answer)) is None:
        return Mark(False, f"{_shown(answer)} is not an outcome; answer with one letter, P or N.")
    return RIGHT if claimed == position.outcome else Mark(False, "not right.")


def move(position: Position[Any], answer: object) -> Mark:
    if _says_none(answer):
        return Mark(False, "not right.") if position.winning_moves() else RIGHT
    verdict = _judge(position, answer)
    return RIGHT if verdict else Mark(False, f"{verdict.kind}: {verdict._why()}")


def nim_sum_of(position: Position[Any]) -> int:
    return int(position.nim_sum if hasattr(position, "nim_sum") else position.grundy)


def nim_sum(position: Position[Any], answer: object) -> Mark:
    try:
        # The terms of an addition are not its sum, so several numbers are no answer.
        (claimed,) = counts(answer if isinstance(answer, str) else [answer]).to_tuple()
    except (NimError, TypeError, ValueError):
        return Mark(False, f"{_shown(answer)} is not one whole number; write it like 6 or '0b110'.")
    return RIGHT if claimed == nim_sum_of(position) else Mark(False, "not right.")


def _listed(answer: object) -> list[object]:
    if _says_none(answer):
        return []
    if isinstance(answer, str):
        return [line for line in re.split("[;\n]", answer) if line.strip()] or [answer]
    is_list = isinstance(answer, Iterable) and not isinstance(answer, Mapping)
    return (
        list(islice(answer, 10 * MOST_MOVES))
        if is_list and isinstance(answer, Iterable)
        else [answer]
    )


def winning_moves(position: Position[Any], answer: object) -> Mark:
    listed = _listed(answer)
    found: set[Move | None] = set()
    for item in [] if len(listed) == 1 and _says_none(listed[0]) else listed:
        if not (verdict := _judge(position, item)):
            return Mark(False, f"one is {verdict.kind}: {verdict._why()}")
        found.add(verdict._move)
    if len(found) == len(position.winning_moves()):
        return RIGHT
    return Mark(False, "those all win, but the list is not complete." if found else "not right.")


class Part(NamedTuple):
    title: str
    question: str
    mark: Callable[[Position[Any], object], Mark]


PARTS = {
    "outcome": Part("Outcome", "Is this a P-position or an N-position?", outcome),
    "move": Part("Move", "Give a winning move, or answer “none”.", move),
    "nim_sum": Part("Nim-sum", "What is the nim-sum of the heaps that it stands for?", nim_sum),
    "winning_moves": Part(
        "Winning moves", "List all the winning moves, or answer “none”.", winning_moves
    ),
}
