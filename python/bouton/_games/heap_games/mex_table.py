"""A heap game's table of values, step by step."""

from collections.abc import Iterator
from typing import Any

from ..._base.text import cut, first_few
from ..._render.blocks import Block, Heading, Paragraph, Table

_ROWS, _OPTIONS = 100, 4


def mex_table(rules: Any, count: int) -> Iterator[Block]:
    yield Heading(f"{rules._name()}: the Grundy values", level=1)
    yield Paragraph(
        f"{rules._native.describe()} The value g(n) of a heap is the mex of its options' values: "
        "the least number that is not among them. Two heaps side by side are worth the nim-sum of "
        "their values. A heap is a P-position exactly when its value is 0."
    )
    values, rows = rules.values(min(count, _ROWS)), []
    for size, value in enumerate(values):
        heap = rules([size])
        options = [heap.play(move) for move in heap.moves()]
        names = ["+".join(map(str, option.heaps)) or "0" for option in options]
        worths = ["⊕".join(str(values[part]) for part in option.heaps) or "0" for option in options]
        reached = ", ".join(map(str, sorted({option.grundy for option in options})))
        rows.append(
            [str(size), _listed(names), _listed(worths), f"mex{{{cut(reached, 30)}}}", str(value)]
        )
    losing = {size for size, value in enumerate(values) if value == 0}
    yield Table(["n", "options", "their values", "", "g(n)"], rows, marked_rows=losing)
    if count > _ROWS:
        yield Paragraph(
            f"The first {_ROWS} of {count:,} heaps are shown; values({count}) has them all."
        )


def _listed(items: list[str]) -> str:
    return first_few(items, _OPTIONS) or "none"
