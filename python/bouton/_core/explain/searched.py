"""A position without a theorem: its options, and their mex."""

from collections.abc import Iterator

from ..._base.text import SHOWN, count_of, cut, first_few
from ..._render.blocks import Block, Bullets, Heading, Paragraph, Table
from .facts import Facts


def argument(facts: Facts) -> Iterator[Block]:
    assert facts.value is not None
    grundy, remoteness = facts.value.grundy, facts.value.remoteness
    yield Heading("The options")
    yield Paragraph(
        f"{_why_searched(facts)}This answer comes from a search of every position that can be "
        "reached, and not from a theorem."
    )
    if facts.options:
        header = ["option", "outcome", "value" if grundy is not None else "moves left"]
        rows = [
            [
                cut(str(move), 60),
                value.outcome,
                _blank(value.remoteness if grundy is None else value.grundy),
            ]
            for move, value in facts.options
        ]
        if facts.option_count > SHOWN:
            rows.append([f"{facts.option_count - SHOWN:,} more", "…", "…"])
        winners = {at for at, (_, value) in enumerate(facts.options) if value.outcome == "P"}
        yield Table(header, rows, marked_rows=winners)
    if grundy is not None:
        values = first_few([*map(str, facts.option_values)], SHOWN)
        yield Paragraph(
            f"The Grundy value is the least number that is not the value of an option: "
            f"mex{{{values}}} = {grundy}. A position is P exactly when its value is 0."
        )
    if remoteness:
        yield Paragraph(
            "A move wins exactly when it leads to a P-position. If the winner hurries and the "
            f"loser delays, the game lasts {count_of(remoteness, 'more move')}."
        )
    if facts.drawing and facts.outcome == "draw":
        yield Heading("Moves that hold the draw")
        yield Paragraph("No move leads to a P-position, but these keep the game going for ever.")
        yield Bullets([str(move) for move in facts.drawing])
    yield from facts.ending("Every option is an N-position, from which the opponent wins.")


def _blank(value: int | None) -> str:
    return "–" if value is None else str(value)


def _why_searched(facts: Facts) -> str:
    whole = facts.position._WHEN_SEARCHED
    if facts.position.misere:
        return f"Grundy values do not decide misère play{whole}. "
    if facts.value is not None and facts.value.grundy is None:
        return f"Play can go round in a cycle, and then there are no Grundy values{whole}. "
    return ""
