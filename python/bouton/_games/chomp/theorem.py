"""Strategy stealing. Rust's sentences are the corner, the argument, and what it shows."""

from collections.abc import Iterator

from ..._core.explain.facts import NO_MOVE_TO_P, Argument, Facts
from ..._render.blocks import Block, Heading, Paragraph


def strategy_stealing(facts: Facts) -> Argument:
    corner, cases, conclusion = facts.steps
    working: list[list[Block]] = [
        [Heading("The corner"), Paragraph(corner)],
        [Heading("Stealing a strategy"), Paragraph(cases)],
    ]
    return Argument(working, conclusion, _moves(facts))


def _moves(facts: Facts) -> Iterator[Block]:
    if facts.names_every_win:
        how = "This comes from a search of every position inside the bar, not from the argument."
        yield from facts.ending(NO_MOVE_TO_P, how=[Paragraph(how)])
    else:
        yield Heading("No winning move is named")
        yield Paragraph(
            "There is one, but the argument does not show it, and this bar is past the limits of "
            "a search. Knowing who wins is not knowing how."
        )
