"""The empty table of an exercise, and the steps that fill it in."""

from collections.abc import Collection, Iterator

from ..._base.text import first_few, join
from ..._core.explain.mex_table import Entry, mex_table
from ..._render.blocks import Block, Heading, Paragraph, Table
from ..._render.figure import Figure
from ..._render.scene import Rect, Scene
from .solved import SolvedTable

_IN_A_LINE, _SIDE = 10, 32
_OPTIONS_SHOWN = 6


def empty_boxes(table: SolvedTable) -> Figure:
    scene = Scene()
    for number in range(table.n):
        line, place = divmod(number, _IN_A_LINE)
        box = Rect(_SIDE * place, (_SIDE + 28) * line, _SIDE, _SIDE)
        scene.label("name", box.centre[0], box.y - 11, str(number), 13)
        scene.box("square", box)
    return Figure(scene, f"An empty box for each of {table.extent()}")


def steps(table: SolvedTable, asked: Collection[str]) -> Iterator[list[Block]]:
    """The P-positions alone need no values, unless a move can split a position."""
    by_values = bool(table.values) and (set(asked) != {"p_positions"} or table.splits())
    yield [Heading("The table"), *(_values(table) if by_values else _outcomes(table))]
    if "values" in asked:
        row = ", ".join(map(str, table.row()))
        yield [Heading("The values"), Paragraph(f"The last column reads {row}.")]
    if "p_positions" in asked:
        listed = join(map(str, table.p_positions()))
        which = f"The marked rows are the P-positions: {listed}."
        none = "This table has no P-position."
        yield [Heading("The P-positions"), Paragraph(which if table.p_positions() else none)]
    if "period" in asked:
        yield [Heading("The period"), *map(Paragraph, table.period.sentences)]


def _in_order(table: SolvedTable) -> range:
    """A game that counts upwards is solved from the top."""
    moves = [(at, part) for at in range(table.n) for to in table.options[at] for part in to.parts]
    counts_up = moves and all(part > at for at, part in moves)
    return range(table.n)[:: -1 if counts_up else 1]


def _values(table: SolvedTable) -> list[Block]:
    rule = (
        f"The value g(n) of a {table.noun} is the mex of its options' values: the least number "
        "that is not among them. The value is 0 exactly for a P-position, and those are marked."
    )
    if table.splits():
        rule += f" Two {table.noun}s side by side are worth the nim-sum of their values."
    entries = (
        Entry(at, table.values[at], [option.parts for option in table.options[at]])
        for at in _in_order(table)
    )
    return [Paragraph(rule), *mex_table(entries, table.name_of, [], known=table.values)]


def _outcomes(table: SolvedTable) -> list[Block]:
    rule = (
        "A position is N if some move leaves a P-position. It is P if every move leaves an "
        "N-position, or if there is no move."
    )
    rows = []
    for at in _in_order(table):
        # A move to P decides the row, so it must not be among those that are left out.
        options = sorted(table.options[at], key=lambda option: option.outcome != "P")
        reached = [f"{table.name_of(option.parts)} ({option.outcome})" for option in options]
        rows.append([str(at), first_few(reached, _OPTIONS_SHOWN) or "no move", table.outcomes[at]])
    marked = [line for line, row in enumerate(rows) if row[-1] == "P"]
    return [
        Paragraph(rule),
        Table([table.noun, "a move leaves", "so it is"], rows, (), None, marked),
    ]
