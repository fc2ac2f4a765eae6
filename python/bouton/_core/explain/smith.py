"""Smith's values, which take the place of Grundy values where play can go round in a cycle."""

from collections.abc import Iterator

from ..._base.text import SHOWN
from ..._native import letter
from ..._render.blocks import Block, Bullets, Heading, Paragraph
from ..infinite import Infinite, written
from ..move import Move
from .facts import Argument, Facts
from .mex import least_missing, mex_equation

MEANING = (
    "We use Smith's values instead. A position that counts as a nim heap has the size of that heap "
    "as its value. Any other position has the value ∞, which is read as infinity. In brackets "
    "after it stand its exits, which are the values of those of its options that count as heaps."
)
TEST = (
    "A position is P if its value is 0. It is N if its value is any other number, or is ∞ with 0 "
    "among the exits. Otherwise it is a draw."
)


def from_options(facts: Facts) -> list[Block]:
    assert facts.loopy_value is not None
    finite = [value for value in facts.loopy_values if isinstance(value, int)]
    least, value = least_missing(finite), written(facts.loopy_value)
    rule = (
        f"The least number that is not the value of an option is {mex_equation(finite)}. That "
        "is the value, provided that a move to an option of value ∞ can always be answered by a "
        f"move back to {least}."
    )
    infinite = [value for value in facts.loopy_values if isinstance(value, Infinite)]
    if unanswered := [option for option in infinite if least not in option.exits]:
        found = f"But an option has the value {unanswered[0]}, without the exit {least}."
    elif infinite:
        found = f"Each option of value ∞ has the exit {least}."
    else:
        found = "No option has the value ∞."
    return [
        Heading("Smith's value"),
        Paragraph(rule),
        Paragraph(f"{found} So the value is {value}."),
    ]


def of_sum(facts: Facts) -> Argument:
    assert facts.loopy_value is not None
    values = [written(value) for value in facts.loopy_values[:SHOWN]]
    lines = [
        f"Part {letter(place)}, {text}, has value {values[place]}."
        for place, text in enumerate(facts.captions.part_texts())
    ]
    if hidden := len(facts.loopy_values) - len(values):
        lines.append(f"and {hidden:,} more")
        values.append("…")
    cycle = "Play in some part can go round in a cycle, and then there are no Grundy values."
    rule = (
        "Two numbers are added by the nim-sum. To add a number to ∞, add it to each exit in the "
        "same way. Two values of ∞ give ∞ with no exit, since a move changes only one of them."
    )
    total = f"The value of the whole is {' ⊕ '.join(values)} = {written(facts.loopy_value)}."
    working: list[list[Block]] = [
        [Heading("The values of the parts"), Paragraph(f"{cycle} {MEANING}"), Bullets(lines)],
        [Heading("The sum"), Paragraph(rule), Paragraph(total)],
    ]
    return Argument(working, TEST, _moves(facts))


def progress(best: Move | None) -> Paragraph:
    return Paragraph(
        "A move can keep the win and yet go round in a circle. This one brings the end nearer: "
        f"{best}."
    )


def _moves(facts: Facts) -> Iterator[Block]:
    yield from facts.ending(
        "After any move, the opponent can bring the value back to 0, and nearer the end.",
        how=[Paragraph("A move wins exactly when it leaves the value 0.")],
    )
    if facts.outcome == "draw":
        yield Heading("A move that holds the draw")
        yield Paragraph(f"No move leaves the value 0, but this one draws: {facts.best_move}.")
    elif facts.winning_moves[1:2]:
        yield progress(facts.best_move)
