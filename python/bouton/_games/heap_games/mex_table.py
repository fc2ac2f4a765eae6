"""A heap game's table of values, step by step."""

from collections.abc import Sequence
from typing import Any

from ..._core.arithmetic import nim_sum
from ..._core.explain.explanation import Explanation
from ..._core.explain.mex import first_of_each, mex_of
from ..._render.blocks import Heading, Paragraph, Table

_HEAPS, _IN_A_LINE, _ALL_SHOWN = 100, 4, 12


def mex_table(rules: Any, count: int) -> Explanation:
    rule = (
        f"{rules._native.describe()} The value g(n) of a heap is the mex of its options' values: "
        "the least number that is not among them. Two heaps side by side are worth the nim-sum of "
        "their values. A heap is a P-position exactly when its value is 0."
    )
    values = rules.values(min(count, _HEAPS))
    rows: list[list[str]] = []
    losing, notes = set(), ["The marked heaps are the P-positions."]
    for size, value in enumerate(values):
        if value == 0:
            losing.add(len(rows))
        rows += _rows(rules([size]), values)
    if any(row[1].endswith(" more") for row in rows):
        notes.append("Of a long list of options, one with each value is shown.")
    if count > _HEAPS:
        notes.append(
            f"The first {_HEAPS} of {count:,} heaps are shown; values({count}) has them all."
        )
    table = Table(["n", "options", "their values", "", "g(n)"], rows, marked_rows=losing)
    return Explanation(
        [Heading(f"{rules._name()}: the Grundy values", level=1), Paragraph(rule)],
        [table, Paragraph(" ".join(notes))],
    )


def _rows(heap: Any, values: Sequence[int]) -> list[list[str]]:
    """The lines of one heap: its options, a few to a line, and then their mex."""
    options = [heap.play(move).heaps for move in heap.moves()]
    reached = [nim_sum([values[part] for part in option]) for option in options]
    shown = (
        options if len(options) <= _ALL_SHOWN else [options[at] for at in first_of_each(reached)]
    )
    rows = []
    for first in range(0, len(shown) or 1, _IN_A_LINE):
        line = shown[first : first + _IN_A_LINE]
        names = ", ".join("+".join(map(str, option)) or "0" for option in line)
        worths = ", ".join("⊕".join(str(values[part]) for part in option) or "0" for option in line)
        rows.append(["", names or "none", worths or "none", "", ""])
    if len(shown) < len(options):
        rows.append(["", f"and {len(options) - len(shown)} more", "", "", ""])
    rows[0][0] = str(heap.heaps[0])
    rows[-1][3:] = mex_of(reached), str(values[heap.heaps[0]])
    return rows
