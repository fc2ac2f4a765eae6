"""Mirroring. Rust's sentences are the image, the strategy, this board, and the conclusion."""

from collections.abc import Iterator

from ..._core.explain.facts import Argument, Facts
from ..._render.blocks import Block, Heading, Paragraph


def mirroring(facts: Facts) -> Argument:
    image, strategy, board, conclusion = facts.steps
    working: list[list[Block]] = [
        [Heading("The image of a square"), Paragraph(image)],
        [Heading("The mirror strategy"), Paragraph(strategy)],
    ]
    return Argument(working, conclusion, _moves(facts), [Paragraph(board)])


def _moves(facts: Facts) -> Iterator[Block]:
    why_all_lose = "Wherever a domino is placed, the opponent can place one on its image."
    how = Paragraph("Mirroring gives one winning move. Only a search can tell if there are more.")
    return facts.ending(why_all_lose, how=[how])
