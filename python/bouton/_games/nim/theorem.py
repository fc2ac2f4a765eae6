"""Bouton's theorem, for nim and its disguises."""

from collections.abc import Iterator
from typing import Any, cast

from ..._base.text import capitalised, count_of, number
from ..._core.explain.facts import Facts, Lift
from ..._render.blocks import Block, Heading, Paragraph
from .position import Disguise


def boutons_theorem(facts: Facts) -> Iterator[Block]:
    game, table = cast(Disguise[Any], facts.position), facts.table
    if game._REDUCTION:
        yield Heading("The heaps")
        yield Paragraph(game._REDUCTION)
    yield Heading("The nim-sum")
    yield Paragraph("Write the heaps in binary, and add each column mod 2.")
    lowered = {lift.size for lift in facts.lifts if lift.target < lift.size}
    movable = {lift.heap for lift in facts.lifts}
    movable |= {index for index, size in enumerate(table.values) if size in lowered}
    yield from table.blocks(game._heap_name, movable)
    total = f"The nim-sum is s = {table.equation()}."
    if facts.exceptional is None:
        yield Paragraph(f"{total} By Bouton's theorem, a position is P exactly when s = 0.")
    else:
        yield Paragraph(total)
        yield from _misere_case(game, facts.exceptional)
    if facts.lifts:
        yield Paragraph(_how_to_win(game, facts))
    yield from facts.ending(
        _why_all_lose(game, facts), [_line(game, facts, lift) for lift in facts.lifts]
    )


def _misere_case(game: Disguise[Any], exceptional: bool) -> Iterator[Block]:
    special, ordinary = game._EXCEPTIONAL
    yield Heading("The misère rule")
    yield Paragraph(
        f"{game._MISERE} If {special}, a position is P exactly when s = 1. Otherwise it is P "
        f"exactly when s = 0, as in normal play. Here {special if exceptional else ordinary}, "
        f"so the {'first' if exceptional else 'second'} case applies.".strip()
    )


def _how_to_win(game: Disguise[Any], facts: Facts) -> str:
    table, steps = facts.table, []
    if table.deciding is not None:
        steps.append(
            f"The leftmost odd column is the one worth {table.worth(table.deciding)}. To make the "
            "nim-sum 0, a heap x must become x ⊕ s, which is smaller than x exactly when x has a 1 "
            f"in that column: here {count_of(table.ones[table.deciding], 'heap')}."
        )
        if game._GROWTH:
            steps.append(f"Any other heap would have to grow to x ⊕ s, by {game._GROWTH}.")
    if facts.exceptional is not None:
        steps.append(
            f"A move after which {game._EXCEPTIONAL[0]} must leave nim-sum 1 instead of 0, so "
            "there x must become x ⊕ s ⊕ 1."
        )
    return " ".join(steps)


def _line(game: Disguise[Any], facts: Facts, lift: Lift) -> str:
    name, size = game._heap_name(lift.heap, lift.size), number(lift.size)
    twist = "" if lift.target == lift.size ^ facts.table.total else " ⊕ 1"
    change = f"{size} → {size} ⊕ {number(facts.table.total)}{twist} = {number(lift.target)}"
    return f"{capitalised(name)}: {change}, so {lift.move}."


def _why_all_lose(game: Disguise[Any], facts: Facts) -> str:
    changes = "Every move changes one heap from x to some other size y, and so changes the nim-sum"
    if facts.exceptional is None:
        return (
            f"{changes} from 0 to x ⊕ y, which is not 0. The opponent then brings it back to 0, "
            "and goes on doing so until the last move."
        )
    now, other = (1, 0) if facts.exceptional else (0, 1)
    return (
        f"{changes} away from {now}. The only other nim-sum that can be P is {other}. But a move "
        f"to nim-sum {other} changes just the last binary digit of a heap, so afterwards it is "
        f"still true that {game._EXCEPTIONAL[not facts.exceptional]}, and then nim-sum {other} is "
        "N."
    )
