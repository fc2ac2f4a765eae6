"""A match in the terminal."""

from typing import Any

from ..._base.errors import IllegalMoveError
from ..base_position import BasePosition
from ..declaration import captions_of
from .match import Match


def play(start: BasePosition[Any]) -> None:
    match = Match(start)
    print(captions_of(start).rules_and_goal())
    if not start.is_terminal:
        print(_help(start))
    shown = None
    while True:
        if shown != (match.position, len(match.history)):
            shown = match.position, len(match.history)
            print(f"\n{match.position}\n")
        if match.winner is not None:
            print(match._status())
            return
        try:
            line = input("Your move: ").strip()
        except EOFError:
            print()
            return
        if line.lower() in ("quit", "exit", "q"):
            return
        if line:
            print(_answer(match, line))


def _answer(match: Match, line: str) -> str:
    if line.lower() in ("help", "?"):
        return _help(match.position)
    if line.lower() == "hint":
        return match._advice()
    if line.lower() == "moves":
        return repr(match.position.moves())
    if line.lower() == "undo":
        had_moved = match._can_undo()
        match.undo()
        return "Taken back." if had_moved else "There is nothing to take back."
    try:
        reply = match.play(line)
    except IllegalMoveError as error:
        return f"That is not a move: {error}."
    return "That was the last move." if reply is None else f"The computer: {reply}."


def _help(position: BasePosition[Any]) -> str:
    return f"Type a move like '{position.moves()[0]}', or hint, undo, moves or quit."
