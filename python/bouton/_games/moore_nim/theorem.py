"""Moore's theorem."""

from collections.abc import Iterator
from typing import Any, cast

from ..._base.text import count_of
from ..._core.explain.columns import Columns
from ..._core.explain.facts import Facts
from ..._render.blocks import Block, Heading, Paragraph
from .position import MooreGame


def moores_theorem(facts: Facts) -> Iterator[Block]:
    game, table = cast(MooreGame[Any], facts.position), facts.table
    base = table.k + 1
    if game._REDUCTION:
        yield Heading("The heaps")
        yield Paragraph(game._REDUCTION)
    yield Heading(f"The columns mod {base}")
    yield Paragraph(f"Write the heaps in binary, and add each column mod k + 1 = {base}.")
    changed = _changed(table, facts.after)
    yield from table.blocks(game._heap_name, changed)
    total = f"The sum is {table.total_text}."
    if facts.exceptional is None:
        yield Paragraph(
            f"{total} By Moore's theorem, a position is P exactly when every digit is 0."
        )
    else:
        yield Paragraph(
            f"{total} In misère play, if no heap is larger than 1, a position is P exactly when "
            f"the number of counters is 1 mod {base}. Otherwise it is P exactly when every digit "
            f"is 0, as in normal play. Here {game._EXCEPTIONAL[not facts.exceptional]}, so the "
            f"{'first' if facts.exceptional else 'second'} case applies."
        )
    if facts.after is not None:
        yield from _construction(game, facts, facts.after, changed)
    yield from facts.ending(_why_all_lose(facts))


def _changed(table: Columns, after: Columns | None) -> list[int]:
    pairs = zip(table.values, after.values if after else (), strict=False)
    return [index for index, (old, new) in enumerate(pairs) if old != new]


def _construction(
    game: MooreGame[Any], facts: Facts, after: Columns, changed: list[int]
) -> Iterator[Block]:
    table = facts.table
    yield Heading("Finding a winning move")
    steps = [
        "Work through the columns from the left. A heap that has lost a 1 is smaller whatever "
        "follows, so its later digits are free. Balance each column with the free heaps, and take "
        "a 1 from a further heap only when they cannot do it. That never needs more than "
        f"{count_of(table.k, 'heap')}."
    ]
    if table.deciding is not None:
        steps.append(
            f"The first column that is not 0 is the one worth {table.worth(table.deciding)}, with "
            f"{count_of(table.ones[table.deciding], 'one')}."
        )
    if after.total:
        steps.append("This move leaves no heap larger than 1, so its last column must come to 1.")
    yield Paragraph(f"{' '.join(steps)} After '{facts.winning_moves[0]}' the table is:")
    yield from after.blocks(lambda index, _: game._heap_name(index, table.values[index]), changed)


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
