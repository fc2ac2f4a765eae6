"""Why the values of heads add, and why on a grid each is a nim product."""

from collections.abc import Iterator, Sequence
from typing import cast

from ..._base.text import capitalised, number, short
from ..._core.arithmetic import nim_sum
from ..._core.boards.board import board_of
from ..._core.explain.facts import Argument, Facts, Lift
from ..._core.explain.parts import TEST, addition, lift_line, part_values
from ..._render.blocks import Block, Heading, Paragraph, Picture, Table
from .base import RowRules
from .row import CoinRow
from .tartan import CoinGrid, TartanMove
from .values import MEX_RULE, formula

_MOST_IN_TABLE, _MOST_TERMS = 10, 8

_HEADS_ADD = (
    "Each head counts as if it were alone, and the value of the position is the nim-sum of the "
    "heads' values. This holds although a move may turn a second head to a tail. That has the same "
    "effect as putting another head on top of it, since two equal values have the nim-sum 0."
)
_WHY_ALL_LOSE = (
    "By the mex rule, the other coins that a move turns never add up to the value of its head. So "
    "the nim-sum is no longer 0, and the opponent can bring it back to 0."
)


def heads_add(facts: Facts) -> Argument:
    rules = cast(CoinRow, facts.position).rules
    values: list[Block] = [
        Heading("The values of the heads"),
        Paragraph(_HEADS_ADD),
        Paragraph(f"{MEX_RULE} {formula(rules)}".strip()),
        *_picture(facts),
        part_values(facts),
    ]
    how = (
        "A winning move turns a head, whose value we call x. It also turns coins to the left of "
        "that head, and the nim-sum of their values must be x ⊕ s."
    )
    lines = [lift_line(facts, lift) for lift in facts.lifts]
    ending = facts.ending(_WHY_ALL_LOSE, lines, [Paragraph(how)])
    return Argument([values, addition(facts)], TEST, ending)


def _picture(facts: Facts) -> list[Block]:
    board = board_of(facts.position)
    return [Picture(board.working)] if board.is_whole() else []


def tartan_theorem(facts: Facts) -> Argument:
    grid = cast(CoinGrid, facts.position)
    rows, columns = grid.rules._sides
    theorem = (
        f"Give each row the value of a single head there in {rows._name()}, and each column its "
        f"value in {columns._name()}. By the tartan theorem, a head on the grid is worth the nim "
        "product ⊗ of the values of its row and its column."
    )
    formulas = dict.fromkeys([theorem, formula(rows), formula(columns)])
    products: list[Block] = [
        Heading("The table of products"),
        Paragraph(" ".join(filter(None, formulas))),
        *_table_of_products(grid),
    ]
    heads: list[Block] = [
        Heading("The values of the heads"),
        Paragraph(_HEADS_ADD),
        part_values(facts),
    ]
    how = (
        "A move picks some rows and some columns. Call the nim-sum of those rows' values u, and "
        "that of the columns' values v. The values of all the coins that it turns have the "
        "nim-sum u ⊗ v, so the move wins exactly when u ⊗ v = s. To find one, pick a head, and "
        "pick rows that the rules allow and that end at the head's row. That gives u. Divide s by "
        "u to get v. Then look for columns that end at the head's column and give that v."
    )
    lines = [_division(facts, grid, lift) for lift in facts.lifts]
    ending = facts.ending(_WHY_ALL_LOSE, lines, [Paragraph(how)])
    return Argument([products, heads, addition(facts)], TEST, ending)


def _table_of_products(grid: CoinGrid) -> Iterator[Block]:
    (down, across), heads = grid.rules._sides, set(grid.heads)
    rows, columns = (_in_table(axis, grid, side) for side, axis in enumerate(grid._axes()))
    if not (rows and columns):
        return

    def cell(row: int, column: int) -> str:
        value = short(grid.rules._value((row, column)))
        return f"[{value}]" if (row, column) in heads else value

    body = [["its value", *(short(across._value(column)) for column in columns)]]
    for row in rows:
        name = f"row {short(row)}, value {short(down._value(row))}"
        body.append([name, *(cell(row, column) for column in columns)])
    yield Table(["column", *map(short, columns)], body)
    note = "The heads are in brackets."
    if (len(rows), len(columns)) != (grid.height, grid.width):
        note += " Some rows or columns are left out."
    yield Paragraph(note)


def _in_table(axis: range, grid: CoinGrid, side: int) -> Sequence[int]:
    """All the rows, or columns, if they are few, and otherwise the first with heads."""
    if not axis[_MOST_IN_TABLE:]:
        return axis
    return sorted({head[side] for head in grid.heads})[:_MOST_IN_TABLE]


def _division(facts: Facts, grid: CoinGrid, lift: Lift) -> str:
    move, (down, across) = cast(TartanMove, lift.move), grid.rules._sides
    if move.rows[1000:] or move.columns[1000:]:
        return lift_line(facts, lift)
    (u, row_terms), (v, column_terms) = _added(down, move.rows), _added(across, move.columns)
    return (
        f"{capitalised(facts.names[lift.heap])}: the rows give u = {row_terms}. Since {number(u)} "
        f"⊗ {number(v)} = {number(facts.table.total)}, the columns must give v = {column_terms}. "
        f"So {move}."
    )


def _added(rules: RowRules, coins: Sequence[int]) -> tuple[int, str]:
    """The nim-sum of the values of some coins, and how it is reached if they are few."""
    values = [rules._value(coin) for coin in coins]
    total = nim_sum(values)
    if not 1 < len(values) <= _MOST_TERMS:
        return total, number(total)
    return total, f"{' ⊕ '.join(map(number, values))} = {number(total)}"
