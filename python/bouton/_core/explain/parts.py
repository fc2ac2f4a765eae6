"""The Sprague–Grundy theorem, for independent parts."""

from ..._base.text import SHOWN, capitalised, number
from ..._render.blocks import Block, Bullets, Heading, Paragraph
from .facts import Argument, Facts


def argument(facts: Facts) -> Argument:
    table, noun = facts.table, facts.position._PART
    lines = list(facts.position._part_values(table.values, facts.searched))
    if table.length > SHOWN:
        lines.append(f"and {table.length - SHOWN:,} more")
    values: list[Block] = [
        Heading(f"The values of the {noun}s"),
        Paragraph(
            f"By the Sprague–Grundy theorem, each {noun} counts as a nim heap whose size is its "
            "Grundy value: the least number that is not the value of one of its options."
        ),
        Bullets(lines),
    ]
    addition: list[Block] = [
        Heading("The nim-sum"),
        *table.blocks(lambda index, _: facts.names[index], heading="value"),
        Paragraph(f"The nim-sum of the values is s = {table.equation()}."),
    ]
    how = f"A winning move changes the value x of one {noun} to x ⊕ s, which may be larger than x."
    moves = [
        f"{capitalised(facts.names[heap])}: {number(size)} → {number(size)} ⊕ "
        f"{number(table.total)} = {number(target)}, so {move}."
        for heap, size, target, move in facts.lifts
    ]
    why_all_lose = (
        f"A move changes one {noun}, and no option of a {noun} has that {noun}'s own value. So the "
        "nim-sum is no longer 0, and the opponent can bring it back to 0."
    )
    ending = facts.ending(why_all_lose, moves, [Paragraph(how)])
    return Argument([values, addition], "A position is P exactly when s = 0.", ending)
