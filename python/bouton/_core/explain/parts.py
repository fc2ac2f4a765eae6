"""The Sprague–Grundy theorem, for independent parts."""

from collections.abc import Iterator

from ..._base.text import SHOWN, capitalised, number
from ..._render.blocks import Block, Bullets, Heading, Paragraph
from .facts import Facts


def argument(facts: Facts) -> Iterator[Block]:
    table, position = facts.table, facts.position
    noun = position._PART
    yield Heading(f"The values of the {noun}s")
    yield Paragraph(
        f"By the Sprague–Grundy theorem, each {noun} counts as a nim heap whose size is its Grundy "
        "value: the least number that is not the value of one of its options."
    )
    lines = list(position._part_values(table.values, facts.searched))
    if table.length > SHOWN:
        lines.append(f"and {table.length - SHOWN:,} more")
    yield Bullets(lines)
    yield Heading("The nim-sum")
    yield from table.blocks(
        lambda index, _: facts.names[index], {lift.heap for lift in facts.lifts}, "value"
    )
    how = f" A winning move changes the value x of one {noun} to x ⊕ s, which may be larger than x."
    yield Paragraph(
        f"The nim-sum of the values is s = {table.equation()}, and a position is P exactly when "
        f"s = 0.{how if facts.lifts else ''}"
    )
    moves = [
        f"{capitalised(facts.names[heap])}: {number(size)} → {number(size)} ⊕ "
        f"{number(table.total)} = {number(target)}, so {move}."
        for heap, size, target, move in facts.lifts
    ]
    why_all_lose = (
        f"A move changes one {noun}, and no option of a {noun} has that {noun}'s own value. So the "
        "nim-sum is no longer 0, and the opponent can bring it back to 0."
    )
    yield from facts.ending(why_all_lose, moves)
