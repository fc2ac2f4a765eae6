"""Marking each part of an answer. No feedback gives the right answer away."""

import re
from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from typing import Any, NamedTuple

from .._base.errors import NimError
from .._base.inputs import counts
from .._base.text import cut, literal
from .._core.move import Move
from .._core.play.verdict import Verdict
from .._core.position import Position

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
    return isinstance(answer, str) and answer.strip(" .\n\"'“”‘’").lower() in words


def _judge(position: Position[Any], answer: Any) -> Verdict:
    try:
        return position.judge(**answer) if isinstance(answer, Mapping) else position.judge(answer)
    except TypeError:
        return Verdict("illegal", reason=f"{_shown(answer)} is not a move; write it as text")


def _fault(position: Position[Any], verdict: Verdict) -> str:
    # The example in a reader's message may happen to be a winning move.
    form = f"; write it like this: {position._move_form()}"
    why = re.sub(r"; write (it|one) like '.*", lambda _: form, verdict._why())
    return f"{verdict.kind}: {why}"


def outcome(position: Position[Any], answer: object) -> Mark:
    if (claimed := read_outcome(answer)) is None:
        return Mark(False, f"{_shown(answer)} is not an outcome; answer with one letter, P or N.")
    return RIGHT if claimed == position.outcome else Mark(False, "not right.")


def move(position: Position[Any], answer: object) -> Mark:
    if _says_none(answer):
        return Mark(False, "not right.") if position.winning_moves() else RIGHT
    verdict = _judge(position, answer)
    return RIGHT if verdict else Mark(False, _fault(position, verdict))


def nim_sum(position: Position[Any], answer: object) -> Mark:
    if isinstance(answer, str) and re.fullmatch("0[01]+", answer.strip()):
        answer = f"0b{answer.strip()}"
    try:
        # The terms of an addition are not its sum, so several numbers are no answer.
        (claimed,) = counts(answer if isinstance(answer, str) else [answer]).to_tuple()
    except (NimError, TypeError, ValueError):
        return Mark(False, f"{_shown(answer)} is not one whole number; write it like 6 or '0b110'.")
    may_be_binary = re.fullmatch("[01]{2,}", literal(claimed)) is not None
    advice = " If you meant binary, write it like '0b110'." if may_be_binary else ""
    return RIGHT if claimed == position._nim_sum() else Mark(False, f"not right.{advice}")


def _split_at_commas(position: Position[Any], line: str) -> list[str]:
    """The moves of a line, if it reads as several. A move may itself hold two commas."""
    pieces, moves = re.split(r",(?:\s*and\b)?", line), []
    # Where commas join the parts of one move, nothing tells where that move ends.
    if (
        position._MOVE._JOINS_WITH_COMMAS
        or len(pieces) > 3 * MOST_MOVES
        or position.judge(line).kind != "illegal"
    ):
        return [line]
    while pieces:
        readable = (n for n in (3, 2, 1) if position.judge(",".join(pieces[:n])).kind != "illegal")
        count = next(readable, 1)
        moves.append(",".join(pieces[:count]).strip())
        del pieces[:count]
    return [move for move in moves if move] or [line]


def _listed(position: Position[Any], answer: object) -> list[object]:
    if _says_none(answer):
        return []
    if isinstance(answer, str):
        lines = [line for line in re.split("[;\n]", answer) if line.strip()] or [answer]
        return [move for line in lines for move in _split_at_commas(position, line)]
    if isinstance(answer, Iterable) and not isinstance(answer, Mapping):
        return list(islice(answer, 10 * MOST_MOVES))
    return [answer]


def winning_moves(position: Position[Any], answer: object) -> Mark:
    listed = _listed(position, answer)
    found: set[Move | None] = set()
    for item in [] if len(listed) == 1 and _says_none(listed[0]) else listed:
        if not (verdict := _judge(position, item)):
            advice = " Separate the moves with semicolons." if verdict.kind == "illegal" else ""
            return Mark(False, f"one is {_fault(position, verdict)}{advice}")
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
