"""The facts of a simplification. The native module makes these, and the crate documents them."""

from typing import Literal, NamedTuple, TypeAlias

from .._native import Value

Reason: TypeAlias = Literal["equal", "numbers", "numbers decide", "play"]
Player: TypeAlias = Literal["Left", "Right"]


class Form(NamedTuple):
    left: list[Value]
    right: list[Value]


class Inequality(NamedTuple):
    """`lower` ≤ `upper`, or the difference that decides it. `None` is the form in hand."""

    lower: Value | None
    upper: Value | None


class Exchange(NamedTuple):
    threat: Inequality
    answer: Inequality
    reason: Reason


class Claim(NamedTuple):
    inequality: Inequality
    reason: Reason
    exchanges: list[Exchange]


class Step(NamedTuple):
    player: Player
    option: Value
    other: Value
    """The option that dominates it, or the reply that reverses it."""
    replacements: list[Value] | None
    """`None` for a dominated option."""
    claims: list[Claim]
    has_all_claims: bool
    after: Form


class Check(NamedTuple):
    player: Player
    option: Value
    reply: Value | None
    fails: Inequality
    threat: Inequality


class Stage(NamedTuple):
    origin: Literal["written", "sum", "negative"]
    operands: list[Value]
    form: Form
    steps: list[Step]
    ending: Literal["simplicity", "canonical", "cut short"]
    checks: list[Check]
    has_all_checks: bool
    value: Value


class Names(NamedTuple):
    first: Value
    second: Value
    sum: Value


class Simplification(NamedTuple):
    parts: list[Stage | Names]
    value: Value
    is_complete: bool

    @property
    def has_forms(self) -> bool:
        return any(isinstance(part, Stage) for part in self.parts)
