"""The Sprague–Grundy theorem, for independent parts."""

from collections.abc import Iterator
from typing import cast

from .._document.blocks import Block, Bullets, Heading, Paragraph
from .._games.sum import Sum
from .._heap_games.position import HeapPosition
from .._native import letter
from .._text import SHOWN, cut, number
from .facts import Facts

_OPTIONS = 200
"""The most options of a heap whose values are shown."""


def argument(facts: Facts) -> Iterator[Block]:
    table, position = facts.table, facts.position
    noun = "heap" if isinstance(position, HeapPosition) else "part"
    yield Heading(f"The values of the {noun}s")
    yield Paragraph(
        f"By the Sprague–Grundy theorem, each {noun} counts as a nim heap whose size is its Grundy "
        "value: the least number that is not the value of one of its options."
    )
    lines = list(_heaps(position, facts) if isinstance(position, HeapPosition) else _parts(facts))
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


def _parts(facts: Facts) -> Iterator[str]:
    for index, part in enumerate(cast(Sum, facts.position).parts[:SHOWN]):
        method = "search" if facts.searched[index] else "theorem"
        method = "its table of values" if isinstance(part, HeapPosition) else method
        value = number(facts.table.values[index])
        yield f"Part {letter(index)}, {cut(repr(part), 60)}, has value {value}, found by {method}."


def _heaps(position: HeapPosition, facts: Facts) -> Iterator[str]:
    for index, size in enumerate(position.heaps[:SHOWN]):
        heap, value = position.rules([size]), facts.table.values[index]
        moves = heap.moves()[: _OPTIONS + 1]
        if len(moves) <= _OPTIONS:
            options = ", ".join(map(str, sorted({heap.play(move).grundy for move in moves})))
            yield f"Heap {letter(index)}: g({number(size)}) = mex{{{options}}} = {value}."
        else:
            yield f"Heap {letter(index)}: g({number(size)}) = {value}, from the table of values."
