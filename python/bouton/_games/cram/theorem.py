"""Where the facts of the mirror strategy go in a worked solution."""

from ..._core.explain.facts import Argument, Facts
from ..._render.blocks import Block, Heading, Paragraph


def mirroring(facts: Facts) -> Argument:
    named = facts.named
    working: list[list[Block]] = [
        [Heading("The image of a square"), Paragraph(named["image"])],
        [Heading("The mirror strategy"), Paragraph(named["strategy"])],
    ]
    moves = facts.ending(named["why_all_lose"], how=[Paragraph(named["how_to_win"])])
    return Argument(working, named["conclusion"], moves, [Paragraph(named["balance"])])
