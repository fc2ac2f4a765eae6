"""A table of Grundy values, each as the mex of its options."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import reduce
from operator import xor
from typing import NamedTuple

from ..._render.blocks import Block, Paragraph, Table
from .mex import first_of_each, mex_of

_IN_A_LINE, _ALL_SHOWN = 4, 12


class Entry(NamedTuple):
    """A heap, or a head."""

    n: int
    value: int
    options: Sequence[Sequence[int]]
    """The parts of each option, which are all earlier entries, or `known` to the table."""
    unlisted: str = ""
    """Words in place of options that are too many to go through."""


def mex_table(
    entries: Iterable[Entry],
    name: Callable[[Sequence[int]], str],
    notes: Sequence[str],
    most: int | None = None,
    known: Mapping[int, int] | None = None,
) -> list[Block]:
    """`name` writes an option, and an entry shows `most` at most. Those of value 0 are marked."""
    rows: list[list[str]] = []
    values, losing, is_cut = dict(known or {}), set(), False
    for entry in entries:
        values[entry.n] = entry.value
        if entry.value == 0:
            losing.add(len(rows))
        lines, left_out = _rows(entry, values, name, most)
        rows += lines
        is_cut = is_cut or left_out > 0
    if is_cut:
        kept = "only some with different values are" if most else "one with each value is"
        notes = [*notes, f"Of a long list of options, {kept} shown."]
    table = Table(["n", "options", "their values", "", "g(n)"], rows, marked_rows=losing)
    return [table, Paragraph(" ".join(notes))] if notes else [table]


def _rows(
    entry: Entry, values: dict[int, int], name: Callable[[Sequence[int]], str], most: int | None
) -> tuple[list[list[str]], int]:
    """The lines of one entry, with its options and their mex, and how many options they omit."""
    if entry.unlisted:
        return [[str(entry.n), entry.unlisted, "", "", str(entry.value)]], 0
    shown = options = entry.options
    reached = [reduce(xor, (values[part] for part in option), 0) for option in options]
    if len(options) > _ALL_SHOWN:
        firsts = sorted(first_of_each(reached), key=reached.__getitem__)[:most]
        shown = [options[at] for at in sorted(firsts)]
    rows = []
    for first in range(0, len(shown) or 1, _IN_A_LINE):
        line = shown[first : first + _IN_A_LINE]
        worths = ", ".join("⊕".join(str(values[part]) for part in option) or "0" for option in line)
        rows.append(["", ", ".join(map(name, line)) or "none", worths or "none", "", ""])
    if left_out := len(options) - len(shown):
        rows.append(["", f"and {left_out} more", "", "", ""])
    rows[0][0] = str(entry.n)
    rows[-1][3:] = mex_of(reached), str(entry.value)
    return rows, left_out
