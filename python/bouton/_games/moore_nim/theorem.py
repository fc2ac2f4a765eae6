"""Moore's theorem."""

from collections.abc import Iterator
from typing import cast

from ..._base.text import count_of
from ..._core.explain.columns import Columns
from ..._core.explain.facts import Argument, Facts
from ..._render.blocks import Block, Heading, Paragraph
from ..nim.theorem import the_heaps
from .captions import MooreCaptions


def moores_theorem(facts: Facts) -> Argument:
    captions, table = cast(MooreCaptions, facts.captions), facts.table
    base = table.k + 1
    addition: list[Block] = [
        Heading(f"The columns mod {base}"),
        Paragraph(
            "Write the heaps in binary, and count the ones in each column. Keep only the "
            f"remainder of each count on division by k + 1 = {base}."
        ),
        *table.blocks(captions.heap_name),
        Paragraph(f"The sum is {table.total_text}."),
    ]
    working = [the_heaps(captions, table), addition]
    if facts.exceptional is None:
        test = "By Moore's theorem, a position is P exactly when every digit is 0."
    else:
        rule = (
            "If no heap is larger than 1, a position is P exactly when the number of counters is "
            f"1 mod {base}. Otherwise it is P exactly when every digit is 0, as in normal play."
        )
        working.append([Heading("The misère rule"), Paragraph(rule)])
        special, ordinary = captions.EXCEPTIONAL
        test = (
            f"Here {special}, so P needs the sum 1."
            if facts.exceptional
            else f"Here {ordinary}, so P needs the sum 0."
        )
    how = [] if facts.after is None else _construction(captions, facts, facts.after)
    return Argument(working, test, facts.ending(_why_all_lose(facts), how=how))


def _construction(captions: MooreCaptions, facts: Facts, after: Columns) -> Iterator[Block]:
    table = facts.table
    steps = [
        "To find a winning move, work through the columns from the left, and make each one come "
        "to 0. Call a heap free once one of its ones has become a zero. A free heap is smaller "
        "than it was whatever its later digits are, so we may choose those. Use the free heaps "
        "first, and take a 1 from another heap only if they are not enough. This never changes "
        f"more than {count_of(table.k, 'heap')}."
    ]
    if table.deciding is not None:
        worth = table.worth(table.deciding)
        steps.append(f"Here the first column that does not come to 0 is the one worth {worth}.")
    if after.total:
        steps.append("This move leaves no heap larger than 1, so its last column must come to 1.")
    yield Paragraph(f"{' '.join(steps)} After '{facts.winning_moves[0]}' the table is:")
    changed = [index for index, size in enumerate(after.values) if size != table.values[index]]
    yield from after.as_wide_as(table).blocks(
        lambda index, size: captions.heap_name_after(index, table.values[index], size), changed
    )


def _why_all_lose(facts: Facts) -> str:
    k = facts.table.k
    if facts.exceptional:
        return f"A move takes from 1 to {k} counters, so their number is no longer 1 mod {k + 1}."
    unbalanced = (
        "Look at the leftmost column that a move changes. Heaps only get smaller, so there it "
        f"turns ones to zeros: at least 1 and at most {k}. That column no longer adds to 0 mod "
        f"{k + 1}."
    )
    if facts.exceptional is None:
        return f"{unbalanced} The opponent can then balance all the columns again."
    return (
        f"{unbalanced} At least {k + 1} heaps are larger than 1, so one of them is left, and the "
        "new position is N by the second case. The opponent balances the columns again, unless "
        f"that would leave no heap larger than 1, and then leaves 1 mod {k + 1} counters instead."
    )
