"""A worked solution: the position, the answer, and the argument for it."""

from collections.abc import Iterator
from typing import Any

from ..._base.text import SHOWN
from ..._render.blocks import Block, Heading, Paragraph, Picture
from ..._render.document import Explanation
from ..base_position import BasePosition
from ..declaration import board_of, declaration_of
from . import parts, searched
from .facts import Facts


def explain(position: BasePosition[Any]) -> Explanation:
    facts = Facts.read(position, position._native.explain(SHOWN))
    shared = {"parts": parts.argument, "search": searched.argument}
    argue = shared.get(facts.method) or declaration_of(position).theorem or _own_theorem
    return Explanation([*_opening(facts), *argue(facts)])


def _opening(facts: Facts) -> Iterator[Block]:
    position = facts.position
    name = position._name()
    yield Heading(f"{name}, misère play" if position.misere else name, level=1)
    yield Paragraph(position._rules_and_goal())
    yield Picture(board_of(position).figure, str(position))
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
