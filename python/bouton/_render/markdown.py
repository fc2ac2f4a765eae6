import re
from collections.abc import Iterable, Sequence
from typing import assert_never

from .._native import abbreviate
from .blocks import Block, Bullets, Heading, Mathematics, Paragraph, Picture, PictureNote, Table
from .formulas import Formula

# Entities are text in every dialect. Dollars and backslashes are kept from MathJax as in HTML.
_ESCAPES = {ord(sign): f"&#{ord(sign)};" for sign in "`*_[]|~#"} | {
    ord("&"): "&amp;",
    ord("<"): "&lt;",
    ord(">"): "&gt;",
    ord("$"): "<span>&#36;</span>",
    ord("\\"): "<span>&#92;</span>",
}


def escape(text: str) -> str:
    escaped = " ".join(abbreviate(text).split()).translate(_ESCAPES)
    return re.sub(r"^(\d+(?=[.)]))?([-+.)])(?= |$)", r"\1\\\2", escaped)


def render(blocks: Iterable[Block]) -> str:
    return "\n\n".join(filter(None, map(_block, blocks))) + "\n"


def _block(block: Block) -> str:
    match block:
        case Heading(text, level):
            return f"{'#' * (level + 1)} {escape(text)}"
        case Paragraph(text, lead):
            return f"**{escape(lead)}** {escape(text)}".strip() if lead else escape(text)
        case Mathematics(pieces):
            return "".join(map(_piece, pieces))
        case Picture(draw):
            figure = draw()
            description = re.sub("</?span>", "", escape(figure._description.splitlines()[0]))
            return f"![{description}]({figure._data_uri()})"
        case Bullets(items, pictures):
            drawn = [f"\n\n  {_block(picture)}\n" for picture in pictures]
            drawn += [""] * (len(items) - len(drawn))
            return "\n".join(
                f"- {_item(item)}{image}" for item, image in zip(items, drawn, strict=True)
            )
        case PictureNote(text):
            return _block(Paragraph(text))
        case Table():
            return _table(block.with_bars())
        case _:
            assert_never(block)


def _item(item: str | Mathematics) -> str:
    return escape(item) if isinstance(item, str) else _block(item)


def _piece(piece: str | Formula) -> str:
    if isinstance(piece, Formula):
        return piece.in_dollars()
    # The spaces next to a formula must stay.
    return " ".join(map(escape, piece.split(" ")))


def _table(table: Table) -> str:
    def row(cells: Sequence[str], marked: bool = False) -> str:
        texts = [
            f"**{escape(cell)}**" if cell and column == table.marked_column else escape(cell)
            for column, cell in enumerate(cells)
        ]
        if marked:
            texts[0] += " ◀"
        return f"| {' | '.join(texts)} |"

    rule = "|:--" + "|--:" * (len(table.header) - 1) + "|"
    body = [row(cells, at in table.marked_rows) for at, cells in enumerate(table.rows)]
    return "\n".join([row(table.header), rule, *body, *map(row, table.footer)])
