"""Bouton's theorem, for nim and its disguises."""

from typing import cast

from ..._base.text import SHOWN, capitalised, count_of, join, number, short
from ..._core.boards.board import board_of
from ..._core.explain.columns import Columns
from ..._core.explain.facts import Argument, Facts, Lift
from ..._render.blocks import Block, Heading, Paragraph, Picture
from .captions import NimCaptions, OnHeaps


def boutons_theorem(facts: Facts) -> Argument:
    captions, table = cast(NimCaptions, facts.captions), facts.table
    addition: list[Block] = [
        Heading("The nim-sum"),
        Paragraph(
            "Write the heaps in binary, and count the ones in each column. The nim-sum has a 1 "
            "where that count is odd, and a 0 where it is even."
        ),
        *table.blocks(captions.heap_name),
        Paragraph(f"The nim-sum is s = {table.equation()}."),
    ]
    working = [the_heaps(captions, table), addition]
    if facts.exceptional is None:
        test = "By Bouton's theorem, a position is P exactly when s = 0."
    else:
        special, ordinary = captions.EXCEPTIONAL
        rule = (
            f"{captions.MISERE} If {special}, a position is P exactly when s = 1. Otherwise it is "
            "P exactly when s = 0, as in normal play."
        )
        working.append([Heading("The misère rule"), Paragraph(rule.strip())])
        test = (
            f"Here {special}, so P needs s = 1."
            if facts.exceptional
            else f"Here {ordinary}, so P needs s = 0."
        )
    lines = [_line(captions, facts, lift) for lift in facts.lifts]
    how = Paragraph(_how_to_win(captions, facts))
    return Argument(working, test, facts.ending(_why_all_lose(captions, facts), lines, [how]))


def the_heaps(captions: OnHeaps, table: Columns) -> list[Block]:
    sizes = [short(size, 40) for size in table.values[:SHOWN]]
    if table.length > SHOWN:
        sizes.append(f"{table.length - SHOWN:,} more")
    listed = f"Here the heaps are {join(sizes)}." if sizes else "Here there is no heap."
    if len(sizes) == 1:
        listed = f"Here there is one heap, of {sizes[0]}."
    blocks: list[Block] = [
        Heading("The heaps"),
        Paragraph(f"{captions.REDUCTION} {listed}".strip()),
    ]
    return [*blocks, Picture(board_of(captions.position).working)] if sizes else blocks


def _how_to_win(captions: NimCaptions, facts: Facts) -> str:
    table, steps = facts.table, []
    if table.deciding is not None:
        steps.append(
            "To make the nim-sum 0, we must change one heap from its size x to x ⊕ s. The "
            f"leftmost odd column is the one worth {table.worth(table.deciding)}, and x ⊕ s is "
            "smaller than x exactly when x has a 1 in that column. That is true of "
            f"{_heaps_with_a_one(captions, table, table.deciding)}."
        )
        if captions.GROWTH:
            steps.append(f"Any other heap would have to grow to x ⊕ s, by {captions.GROWTH}.")
    if facts.exceptional is not None:
        steps.append(
            f"Misère play has one exception. If {captions.EXCEPTIONAL[0]} after the move, it must "
            "leave the nim-sum 1 and not 0. The new size is then x ⊕ s ⊕ 1."
        )
    return " ".join(steps)


def _heaps_with_a_one(captions: NimCaptions, table: Columns, column: int) -> str:
    if table.length > SHOWN:
        return count_of(table.ones[column], "heap")
    bit = len(table.digits) - 1 - column
    return join(
        captions.heap_name(at, size) for at, size in enumerate(table.values) if size >> bit & 1
    )


def _line(captions: NimCaptions, facts: Facts, lift: Lift) -> str:
    name = captions.heap_name(lift.heap, lift.size)
    change = f"{number(lift.size)} → {lift.new_size(facts.table.total)}"
    return f"{capitalised(name)}: {change}, so {lift.move}."


def _why_all_lose(captions: NimCaptions, facts: Facts) -> str:
    if facts.exceptional is None:
        return (
            "Every column is even. A move changes one heap, so it changes a digit of that heap, "
            "and that column becomes odd. The opponent then makes all the columns even again, and "
            "goes on doing so until the last move."
        )
    now, other = (1, 0) if facts.exceptional else (0, 1)
    case = captions.EXCEPTIONAL[not facts.exceptional]
    return (
        f"Every move changes one heap, so the nim-sum is no longer {now}. A nim-sum of 2 or more "
        f"is always N. If it becomes {other}, only the last binary digit of a heap has changed. "
        f"Then it is still true that {case}, and so that position is N too."
    )
