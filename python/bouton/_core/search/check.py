from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from ... import _native
from ..._base.errors import InvalidPositionError, past_limit
from ..._base.immutable import Immutable
from ..._base.inputs import is_boolean, wrong_type
from ..._base.limits import LIMITS
from ..._base.progress import counted, gathered
from ..._base.public import public
from ..._base.text import call, count_of, cut, literal
from ..._render.blocks import Block, Paragraph, Picture
from ..._render.document import Displayed
from ..base_position import checked
from ..move import Move
from ..position import Position


@public
class Counterexample(Immutable):
    """A `position` that a claim gets wrong, and the `condition` that it breaks.

    The condition is 1, 2 or 3, or `None` for a draw that is claimed P. For condition 3, `move`
    joins two positions that are both claimed P.

    >>> found = check(lambda q: sum(q.heaps) % 2 == 0, Nim([2])).counterexample
    >>> found.position, found.condition
    (Nim([2]), 3)
    """

    position: Position[Any]
    condition: int | None
    move: Move | None

    def __init__(self, position: Position[Any], condition: int | None, move: Move | None) -> None:
        """Not for direct use."""
        self._set(position=position, condition=condition, move=move)

    def __eq__(self, other: object) -> bool:
        return vars(self) == vars(other) if isinstance(other, Counterexample) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.position)

    def __reduce__(self) -> tuple[Any, ...]:
        return Counterexample, (self.position, self.condition, self.move)

    def __repr__(self) -> str:
        return call("Counterexample", (), vars(self))

    def __str__(self) -> str:
        name = cut(repr(self.position), 200)
        if self.condition == 1:
            called, fate = ("a P", "won") if self.position.misere else ("an N", "lost")
            return (
                f"You call {name} {called}-position, but it has no move, so the player to move "
                f"has {fate} (condition 1)."
            )
        if self.condition == 2:
            return (
                f"You call {name} an N-position, but none of its moves reaches a position that "
                "you call P (condition 2)."
            )
        if self.condition == 3:
            after = cut(repr(self.position.play(self.move)), 200)
            return (
                f"You call {name} a P-position, but '{self.move}' reaches {after}, which you also "
                "call P (condition 3)."
            )
        return (
            f"You call {name} a P-position, but it is a draw: the player to move can keep the "
            "game going for ever. The three conditions alone do not notice that."
        )


@public
class Report(Immutable, Displayed):
    """What `check` or `check_grundy` found. It is true when the claim held.

    `checked` counts the positions. `counterexample` is the wrong one nearest the end of the game.

    >>> report = check(lambda q: q.nim_sum == 0, Nim([3, 3]))
    >>> bool(report), report.checked, report.counterexample
    (True, 16, None)
    """

    checked: int
    counterexample: Counterexample | None
    _draws: int

    def __init__(self, checked: int, counterexample: Counterexample | None, draws: int) -> None:
        """Not for direct use."""
        self._set(checked=checked, counterexample=counterexample, _draws=draws)

    def __bool__(self) -> bool:
        return self.counterexample is None

    def __reduce__(self) -> tuple[Any, ...]:
        return Report, (self.checked, self.counterexample, self._draws)

    def __repr__(self) -> str:
        if self.counterexample is not None:
            return str(self.counterexample)
        draws = f" Those that you do not call P include {count_of(self._draws, 'draw')}."
        return (
            f"Your claim holds on {count_of(self.checked, 'position')}, all that can be reached."
            f"{draws if self._draws else ''} That is evidence, but so many cases are not a proof."
        )

    def _blocks(self) -> list[Block]:

        if (wrong := self.counterexample) is None:
            return [Paragraph(repr(self), lead="No counterexample.")]
        return [
            Paragraph(repr(self), lead="Counterexample."),
            Picture(partial(wrong.position.draw, wrong.move)),
        ]


@public
def check(claim: Callable[[Any], object], start: Position[Any] | Iterable[Position[Any]]) -> Report:
    """Test "`claim(q)` is true exactly for the P-positions" on all that `start` can reach.

    `start` is one position or several. The claim returns True or False, or P or N.

    >>> bool(check(lambda q: q.nim_sum == 0, Nim([3, 4, 5])))
    True
    >>> check(lambda q: sum(q.steps) == 0, Staircase([3, 3]))
    You call Staircase([0, 1]) an N-position, but none of its moves reaches ... (condition 2).
    """
    if not callable(claim):
        raise wrong_type("the claim", "a function of a position", claim)
    test, counterexample = _native.Check(), None
    for fresh in each_start(start):
        if test.add(fresh._native, partial(_ask, claim, fresh)) and (
            found := test.counterexample()
        ):
            native, condition, move = found
            wrapped = None if move is None else fresh._wrap_move(move)
            counterexample = Counterexample(fresh._descendant(native), condition, wrapped)
    return Report(test.checked(), counterexample, test.draws())


def each_start(start: Position[Any] | Iterable[Position[Any]]) -> Iterator[Position[Any]]:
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
    answer = claim(position)
    if is_boolean(answer):
        return bool(answer)
    if isinstance(answer, str) and answer.upper() in ("P", "N"):
        return answer.upper() == "P"
    advice = "compare it, as in q.nim_sum == 0 or q.outcome == 'P'"
    raise TypeError(
        f"the claim must return True, False, P or N, but for {cut(repr(position), 200)} it "
        f"returned {cut(literal(answer), 60)}; {advice}"
    )
