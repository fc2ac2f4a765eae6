"""Mirroring. Rust's sentences are the image, the strategy, this board, and the conclusion."""

from collections.abc import Iterator
from functools import partial

from ..._core.declaration import board_of
from ..._core.explain.facts import Argument, Facts
from ..._render.blocks import Block, Bullets, Heading, Paragraph, Picture


def mirroring(facts: Facts) -> Argument:
    image, strategy, board, conclusion = facts.steps
    working: list[list[Block]] = [
        [Heading("The image of a square"), Paragraph(image)],
        [Heading("The mirror strategy"), Paragraph(strategy)],
    ]
    return Argument(working, conclusion, _moves(facts), [Paragraph(board)])


def _moves(facts: Facts) -> Iterator[Block]:
    if facts.names_every_win:
        why_all_lose = "Wherever a domino is placed, the opponent can place one on its image."
        how = "Mirroring gives one winning move. A search finds whether there are more."
        yield from facts.ending(why_all_lose, how=[Paragraph(how)])
    else:
        move = facts.winning_moves[0]
        yield Heading("A winning move")
        yield Bullets([str(move)], [Picture(partial(board_of(facts.position).sketch, move))])
        yield Paragraph("Other moves may win too. Only a search, which may be long, would tell.")
