"""The Sprague–Grundy theorem, for independent parts."""

from collections.abc import Iterator
from typing import cast

from .._document.blocks import Block, Bullets, Heading, Paragraph
from .._games.sum import Sum
from .._native import letter
from .._text import SHOWN, cut, number
from .facts import Facts


def argument(facts: Facts) -> Iterator[Block]:
    table, parts = facts.table, cast(Sum, facts.position).parts[:SHOWN]
    noun = "part"
    yield Heading(f"The values of the {noun}s")
    yield Paragraph(
        f"By the Sprague–Grundy theorem, each {noun} counts as a nim heap whose size is its Grundy "
        "value: the least number that is not the value of one of its options."
    )
    lines = [
        f"Part {letter(index)}, {cut(repr(part), 60)}, has value {number(value)}, found by "
        f"{'search' if searched else 'theorem'}."
        for index, (part, value, searched) in enumerate(
            zip(parts, table.values, facts.searched, strict=False)
        )
    ]
    yield Bullets(lines + [f"and {table.count - SHOWN:,} more"] * (table.count > SHOWN))
    yield Heading("The nim-sum")
    yield from table.blocks(
        lambda index, _: f"{noun} {letter(index)}", {lift.heap for lift in facts.lifts}, "value"
    )
    how = f" A winning move changes the value x of one {noun} to x ⊕ s, which may be larger than x."
    yield Paragraph(
        f"The nim-sum of the values is s = {table.equation()}, and a position is P exactly when "
        f"s = 0.{how * bool(facts.lifts)}"
    )
    moves = [
        f"{noun.capitalize()} {letter(heap)}: {number(size)} → {number(size)} ⊕ "
        f"{number(table.total)} = {number(target)}, so {move}."
        for heap, size, target, move in facts.lifts
    ]
    why_all_lose = (
        f"A move changes one {noun}, and no option of a {noun} has that {noun}'s own value. So the "
        "nim-sum is no longer 0, and the opponent can bring it back to 0."
    )
    yield from facts.ending(why_all_lose, moves)
