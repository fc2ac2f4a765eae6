"""Where the facts of strategy stealing go in a worked solution."""

from collections.abc import Iterable

from ..._core.explain.facts import NO_MOVE_TO_P, Argument, Facts
from ..._render.blocks import Block, Heading, Paragraph


def strategy_stealing(facts: Facts) -> Argument:
    working: list[list[Block]] = [
        [Heading("The corner"), Paragraph(facts.named["corner"])],
        [Heading("Stealing a strategy"), Paragraph(facts.named["cases"])],
    ]
    return Argument(working, facts.named["conclusion"], _moves(facts))


def _moves(facts: Facts) -> Iterable[Block]:
    how = Paragraph(facts.named["how_to_win"])
    if facts.names_every_win:
        return facts.ending(NO_MOVE_TO_P, how=[how])
    return [Heading("No winning move is named"), how]
