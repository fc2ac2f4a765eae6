"""The prose of a worked solution, built from the facts that Rust gives."""

from collections.abc import Iterator
from typing import Any

from .._document import Explanation
from .._document.blocks import Block, Heading, Paragraph, Picture
from .._position import Position
from .._text import SHOWN
from . import moore, nim, searched, sums
from .facts import Facts


def explain(position: Position[Any]) -> Explanation:
    facts = Facts.read(position, position._native.explain(SHOWN))
    argue = {
        "nim": nim.argument,
        "moore": moore.argument,
        "parts": sums.argument,
        "search": searched.argument,
        "theorem": _own_theorem,
    }[facts.method]
    return Explanation([*_opening(facts), *argue(facts)])


def rules_of(position: Position[Any]) -> str:
    fate = "loses (misère play)" if position.misere else "wins"
    return f"{position._rules()} Whoever makes the last move {fate}."


def _opening(facts: Facts) -> Iterator[Block]:
    position = facts.position
    yield Heading(position._name() + ", misère play" * position.misere, level=1)
    yield Paragraph(rules_of(position))
    yield Picture(position.draw, str(position))
    answer = {
        "P": "This is a P-position: the player to move loses.",
        "N": "This is an N-position: the player to move wins.",
        "draw": "This is a draw: neither player can force a win.",
    }[facts.outcome]
    yield Paragraph(answer, lead="Answer.")


def _own_theorem(facts: Facts) -> Iterator[Block]:
    yield Heading("By theorem")
    yield from map(Paragraph, facts.steps)
    yield from facts.ending(
        "No move reaches a P-position, so each leaves the opponent a winning move."
    )
