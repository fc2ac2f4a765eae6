"""HTML that also reads well where styles are stripped, as in an untrusted notebook."""

import html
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

_SCROLLS = 'class="scrolls" style="overflow-x:auto"'
# Some hosts, such as marimo, reset the look of these elements.
_HEADING = 'style="font-weight:bold;margin:0.9em 0 0.3em"'
_SPACED = 'style="margin:0.5em 0"'
_BULLETED = 'style="list-style:disc;padding-left:1.4em"'


def escape(text: str) -> str:
    # MathJax reads a notebook's HTML, but finds no delimiter that is split across elements.
    escaped = html.escape(abbreviate(text))
    return escaped.replace("$", "<span>$</span>").replace("\\", "<span>\\</span>")


def inline(pieces: Iterable[str | Formula]) -> str:
    return "".join(escape(piece) if isinstance(piece, str) else piece.html for piece in pieces)


def render(blocks: Iterable[Block]) -> str:
    body = "\n".join(map(_block, blocks))
    return (
        f'<div class="bouton tex2jax_ignore mathjax_ignore" style="max-width:52em">\n{body}\n</div>'
    )


def _block(block: Block) -> str:
    match block:
        case Heading(text, level):
            return f"<h{level + 2} {_HEADING}>{escape(text)}</h{level + 2}>"
        case Paragraph(text, lead):
            bold = f"<strong>{escape(lead)}</strong> " if lead else ""
            return f"<p {_SPACED}>{bold}{escape(text)}</p>"
        case Mathematics(pieces):
            return f"<p {_SPACED}>{inline(pieces)}</p>"
        case Picture(draw):
            return f"<p {_SCROLLS}>{draw()._image()}</p>"
        case Bullets(items, pictures):
            drawn = [_block(picture) for picture in pictures]
            drawn += [""] * (len(items) - len(drawn))
            lines = (
                f"<li>{inline(pieces_of(item))}{image}</li>"
                for item, image in zip(items, drawn, strict=True)
            )
            return f"<ul {_BULLETED}>{''.join(lines)}</ul>" if items else ""
        case PictureNote(text):
            return _block(Paragraph(text))
        case Table():
            return _table(block)
        case _:
            assert_never(block)


def _bar(share: float) -> str:
    box = "display:inline-block;vertical-align:middle;width:min(12em,14vw);margin-left:0.5em"
    filled = f"display:block;width:{share:.0%};height:1em;background:#2f8f66"
    return f' <span style="{box};background:#8884"><span style="{filled}"></span></span>'


def _table(table: Table) -> str:
    def row(
        cells: Sequence[str], tag: str, marked: bool = False, rule: bool = False, bar: str = ""
    ) -> str:
        parts = []
        for column, cell in enumerate(cells):
            text = escape(cell)
            if marked and column == 0:
                text = f"<mark>{text}</mark> ◀"
            elif column == table.marked_column and cell:
                text = f"<mark><b>{text}</b></mark>"
            if column == len(cells) - 1:
                text += bar
            style = f"padding:0.2em 0.6em;text-align:{'right' if column else 'left'}"
            if rule:
                style += ";border-top:1px solid"
            parts.append(f'<{tag} style="{style}">{text}</{tag}>')
        return f"<tr>{''.join(parts)}</tr>"

    bars = [*map(_bar, table.bars)] or [""] * len(table.rows)
    body = [
        row(cells, "td", at in table.marked_rows, not at, bars[at])
        for at, cells in enumerate(table.rows)
    ]
    body += [row(cells, "th", rule=not at) for at, cells in enumerate(table.footer)]
    return (
        f'<div {_SCROLLS}><table style="border-collapse:collapse;margin-left:0;table-layout:auto">'
        f"<thead>{row(table.header, 'th')}</thead><tbody>{''.join(body)}</tbody></table></div>"
    )
