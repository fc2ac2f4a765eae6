"""What a test of a conjecture finds."""

from __future__ import annotations

from functools import partial
from typing import Any

from ..._base.immutable import Immutable
from ..._base.public import public
from ..._base.text import call, count_of, cut, join
from ..._render.blocks import Block, Paragraph, Picture
from ..._render.document import Displayed
from ..move import Move
from ..position import Position


@public
class Counterexample(Immutable):
    """A `position` that a claim gets wrong, and the `condition` that it breaks.

    The condition is 1, 2 or 3, or `None` for a draw that is claimed P. For condition 3, `move`
    joins two positions that are both claimed P. For a guess about numbers, `move` is a winning
    move from a position that is claimed P.

    >>> found = check(lambda q: sum(q.heaps) % 2 == 0, Nim([2])).counterexample
    >>> found.position, found.condition
    (Nim([2]), 3)
    """

    position: Position[Any]
    condition: int | None
    move: Move | None
    _numbers: str
    """The numbers that a guess was given for this position, such as "(3, 5)", or nothing."""
    _reached: tuple[str, ...]
    """Likewise those of the position after `move`, or else of every option, if they are known."""

    def __init__(
        self,
        position: Position[Any],
        condition: int | None,
        move: Move | None,
        numbers: str = "",
        reached: tuple[str, ...] = (),
    ) -> None:
        """Not for direct use."""
        self._set(position=position, condition=condition, move=move)
        self._set(_numbers=numbers, _reached=reached)

    def __eq__(self, other: object) -> bool:
        return vars(self) == vars(other) if isinstance(other, Counterexample) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.position)

    def __reduce__(self) -> tuple[Any, ...]:
        in_numbers = (self._numbers, self._reached) if self._numbers else ()
        return Counterexample, (self.position, self.condition, self.move, *in_numbers)

    def __repr__(self) -> str:
        fields = {name: getattr(self, name) for name in ("position", "condition", "move")}
        return call("Counterexample", (), fields)

    def __str__(self) -> str:
        return self._against_the_truth() if self._numbers else self._by_its_condition()

    def _against_the_truth(self) -> str:
        if self.condition is None:
            return (
                f"Your guess says that {self._numbers} is a P-position, but it is a draw. Neither "
                "player can force a win."
            )
        is_n = self.condition == 3 or (self.condition == 1 and self.position.misere)
        guessed, true = ("a P", "an N") if is_n else ("an N", "a P")
        return (
            f"Your guess says that {self._numbers} is {guessed}-position, but it is "
            f"{true}-position. {self._reason()}"
        )

    def _reason(self) -> str:
        if self.condition == 1:
            fate = "won" if self.position.misere else "lost"
            return f"It has no move, so the player to move has {fate}."
        if self.condition == 2 and len(self._reached) == 1:
            return f"Every move leaves {self._reached[0]}, which is an N-position."
        if self.condition == 2 and self._reached:
            return f"Its moves leave {join(self._reached)}, and these are all N-positions."
        if self.condition == 2:
            return "Every move leaves an N-position, from which the opponent wins."
        if self.move is None:
            return "The player to move can win, but finding the move would take a long search."
        if self._reached:
            return f"The move '{self.move}' leaves {self._reached[0]}, which is a P-position."
        if self.position.play(self.move).is_terminal:
            return f"The move '{self.move}' wins at once, since it leaves the opponent no move."
        return f"The move '{self.move}' wins, since it leaves a P-position."

    def _by_its_condition(self) -> str:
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

    `checked` counts the positions. `counterexample` is the wrong one nearest the end of the game
    or, for a guess about numbers, the first wrong one in the ranges.

    >>> report = check(lambda q: q.nim_sum == 0, Nim([3, 3]))
    >>> bool(report), report.checked, report.counterexample
    (True, 16, None)
    """

    checked: int
    counterexample: Counterexample | None
    _draws: int
    _in_ranges: bool

    def __init__(
        self,
        checked: int,
        counterexample: Counterexample | None,
        draws: int,
        in_ranges: bool = False,
    ) -> None:
        """Not for direct use."""
        self._set(checked=checked, counterexample=counterexample)
        self._set(_draws=draws, _in_ranges=in_ranges)

    def __bool__(self) -> bool:
        return self.counterexample is None

    def __reduce__(self) -> tuple[Any, ...]:
        in_ranges = (True,) if self._in_ranges else ()
        return Report, (self.checked, self.counterexample, self._draws, *in_ranges)

    def __repr__(self) -> str:
        if self.counterexample is not None:
            return str(self.counterexample)
        draws = f" Those that you do not call P include {count_of(self._draws, 'draw')}."
        positions = count_of(self.checked, "position")
        held = (
            f"Your guess was tried on {positions}, and it was never wrong."
            if self._in_ranges
            else f"Your claim holds on {positions}, all that can be reached."
        )
        return f"{held}{draws if self._draws else ''} That is evidence, but it is not a proof."

    def _blocks(self) -> list[Block]:
        if (wrong := self.counterexample) is None:
            return [Paragraph(repr(self), lead="No counterexample.")]
        return [
            Paragraph(repr(self), lead="Counterexample."),
            Picture(partial(wrong.position.draw, wrong.move)),
        ]
