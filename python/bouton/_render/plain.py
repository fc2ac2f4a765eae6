import re
import textwrap
from collections.abc import Iterable, Sequence
from typing import assert_never

from .._native import abbreviate
from .blocks import (
    Block,
    Bullets,
    Heading,
    Mathematics,
    Paragraph,
    Picture,
    PictureNote,
    Table,
    pieces_of,
)
from .formulas import Formula

_WIDTH = 88


def render(blocks: Iterable[Block]) -> str:
    return "\n\n".join(filter(None, map(_block, blocks)))


def _block(block: Block) -> str:
    match block:
        case Heading(text, level):
            return f"{text}\n{('-' if level > 1 else '=') * len(text)}"
        case Paragraph(text, lead):
            return _fill(f"{lead} {text}".strip())
        case Mathematics(pieces):
            return _fill(_inline(pieces))
        case Picture(_, text):
            return textwrap.indent(text, "  ")
        case Bullets(items):
            return "\n".join(_fill(_inline(pieces_of(item)), "- ", _WIDTH + 32) for item in items)
        case PictureNote():
            return ""
        case Table():
            return textwrap.indent(
                "\n".join(line.rstrip() for line in _table(block.with_bars())), "  "
            )
        case _:
            assert_never(block)


def _inline(pieces: Iterable[str | Formula]) -> str:
    return "".join(p if isinstance(p, str) else p.text or p.in_dollars() for p in pieces)


def _fill(text: str, bullet: str = "", width: int = _WIDTH) -> str:
    # Formulas stay on one line: their spaces are hidden from the wrapping.
    return textwrap.fill(
        re.sub(" ([=≤⊕⊗→+−]) ", "\0\\1\0", abbreviate(text)),
        width,
        initial_indent=bullet,
        subsequent_indent=" " * len(bullet),
        break_long_words=False,
        break_on_hyphens=False,
    ).replace("\0", " ")


def _table(table: Table) -> list[str]:
    every_row = [table.header, *table.rows, *table.footer]
    widths = [max(map(len, column)) for column in zip(*every_row, strict=True)]

    def line(cells: Sequence[str]) -> str:
        return "  ".join([cells[0].ljust(widths[0]), *map(str.rjust, cells[1:], widths[1:])])

    rule = "-" * len(line(table.header))
    lines = [line(table.header), rule]
    for at, row in enumerate(table.rows):
        lines.append(f"{line(row)}  <" if at in table.marked_rows else line(row))
    if table.footer:
        lines += [rule, *map(line, table.footer)]
    if table.marked_column is not None:
        lines.append(line(["^" if at == table.marked_column else "" for at in range(len(widths))]))
    return lines
