"""Testing a guess of the P-positions."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from ... import _native
from ..._base.errors import InvalidPositionError, LimitError, past_limit
from ..._base.inputs import is_boolean, wrong_type
from ..._base.limits import LIMITS, quick_limits
from ..._base.progress import counted, gathered
from ..._base.public import public
from ..._base.text import SHOWN, cut, literal
from ..base_position import checked
from ..move import Move
from ..position import Position
from .family import Family, Place, Places, ask_of_position, family_and_places, guesses, name_of
from .report import Counterexample, Report


@public
def check(
    claim: Callable[..., object],
    start: Position[Any] | Iterable[Position[Any]] | Callable[..., Position[Any]],
    rows: Iterable[Any] | None = None,
    columns: Iterable[Any] | None = None,
    *more: Iterable[Any],
) -> Report:
    """Test a guess of the P-positions. The `claim` returns True or False, or P or N.

    To guess about numbers, give what `chart` takes: rules, or a function that makes a position,
    and a range for each number. The claim is then given those numbers.

    >>> check(lambda n: n % 2 == 0, SubtractionGame([1, 2, 3]), range(100))
    Your guess says that 2 is a P-position, but it is an N-position. ...
    >>> bool(check(lambda a, b: a == b, Nim, range(9), range(9)))
    True

    Without a range, `start` is one position or several. The claim is then given every position
    that play can reach from there.

    >>> check(lambda q: sum(q.steps) == 0, Staircase([3, 3]))
    You call Staircase([0, 1]) an N-position, but none of its moves reaches ... (condition 2).
    """
    if not callable(claim):
        raise wrong_type("the guess", "a function, such as lambda n: n % 4 == 0", claim)
    if in_ranges := family_and_places(start, rows, columns, *more):
        return _check_numbers(claim, *in_ranges)
    test, counterexample = _native.Check(), None
    for fresh in each_start(start):
        if test.add(fresh._native, partial(_ask, claim, fresh)) and (
            found := test.counterexample()
        ):
            native, condition, move = found
            wrapped = None if move is None else fresh._wrap_move(move)
            counterexample = Counterexample(fresh._descendant(native), condition, wrapped)
    return Report(test.checked(), counterexample, test.draws())


def each_start(start: Any) -> Iterator[Position[Any]]:
    """The starts of a test, refreshed. Each stays usable until the last has been tested."""
    held = {}
    # All are taken first, since searching on the way would put off the end of an endless supply.
    most = LIMITS.get()[0] + 1
    starts = gathered(start if isinstance(start, Iterable) else [start], most, "starts")
    if len(starts) > most:
        raise past_limit(f"there are more starts than the limit of {most - 1:,}", "positions")
    if not starts:
        raise InvalidPositionError(
            "there is no position to start from, so nothing would be checked"
        )
    for given in counted(starts, "starts"):
        fresh = checked(given, "each start")._refreshed()
        held.update({id(states): states for states in fresh._held_states()})
        yield fresh


def _ask(claim: Callable[[Any], object], start: Position[Any], native: _native.Position) -> bool:
    position = start._descendant(native)
    answer = ask_of_position(claim, position)
    if (is_p := _says_p(answer)) is None:
        raise _no_claim(answer, cut(repr(position), 200), "q.nim_sum == 0 or q.outcome == 'P'")
    return is_p


def _says_p(answer: object) -> bool | None:
    if is_boolean(answer):
        return bool(answer)
    if isinstance(answer, str) and answer.upper() in ("P", "N"):
        return answer.upper() == "P"
    return None


def _no_claim(answer: object, name: str, example: str) -> TypeError:
    return TypeError(
        f"your guess must answer True or False (or P or N), but for {name} its answer was "
        f"{cut(literal(answer), 60)}; write a whole comparison, as in {example}"
    )


def _check_numbers(claim: Callable[..., object], family: Family, places: Places) -> Report:
    draws = 0
    for tried, (place, answer) in enumerate(guesses(claim, places), 1):
        if (is_p := _says_p(answer)) is None:
            raise _no_claim(answer, name_of(place), "n % 5 == 1 or n % 5 == 4")
        position, native = family.at(place)
        outcome = native.outcome()
        if is_p != (outcome == "P"):
            wrong = _mismatch(position, outcome, place, family, places)
            return Report(tried, wrong, draws, in_ranges=True)
        draws += outcome == "draw"
    return Report(len(places), None, draws, in_ranges=True)


def _mismatch(
    position: Position[Any], outcome: str, place: Place, family: Family, places: Places
) -> Counterexample:
    """The guess is wrong about this position, whose true outcome is given."""
    condition: int | None = None
    move: Move | None = None
    options: list[Position[Any]] = []
    if position.is_terminal:
        condition = 1
    elif outcome == "P":
        condition = 2
        options = options_if_few(position, SHOWN)
    elif outcome == "N":
        condition = 3
        # An argument may show that some move wins, and not which.
        with suppress(LimitError), quick_limits():
            move = position.best_move()
            options = [position.play(move)]
    reached = _names(options, family, places, before=place)
    return Counterexample(position, condition, move, name_of(place), reached)


def options_if_few(position: Position[Any], most: int) -> list[Position[Any]]:
    """The positions that one move can reach, or none if there are more than `most` moves."""
    moves = position.moves()[: most + 1]
    return [] if len(moves) > most else [position.play(move) for move in moves]


def _names(
    options: list[Position[Any]], family: Family, places: Places, before: Place
) -> tuple[str, ...]:
    """The options in the guess's own numbers, if every one of them has been tried."""
    names: dict[Position[Any], str] = {}
    for place in places if options else ():
        if place == before:
            break
        position, _ = family.at(place)
        if position in options:
            names.setdefault(position, name_of(place))
    is_complete = all(option in names for option in options)
    return tuple(dict.fromkeys(names[option] for option in options)) if is_complete else ()
