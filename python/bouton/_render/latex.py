"""LaTeX for pdflatex, with no package but TikZ."""

from collections.abc import Iterable, Sequence
from typing import assert_never

from .blocks import Block, Bullets, Heading, Paragraph, Picture, PictureNote, Table
from .latex_text import escape

_PAGE = 34


def render(blocks: Iterable[Block]) -> str:
    return "\n\n".join(filter(None, map(_block, blocks))) + "\n"


def _block(block: Block) -> str:
    match block:
        case Heading(text, level):
            return rf"\{'sub' * level}section*{{{escape(text)}}}"
        case Paragraph(text, lead):
            return (rf"\textbf{{{escape(lead)}}} " if lead else "") + escape(text)
        case Picture(draw):
            return "\\begin{center}\n" + draw()._tikz() + "\\end{center}"
        case Bullets(items, pictures):
            drawn = ["\\\\*[4pt]\n" + picture.draw()._tikz(scale=0.7) for picture in pictures]
            drawn += ["\n"] * (len(items) - len(drawn))
            lines = (
                rf"\item {escape(item)}{image}" for item, image in zip(items, drawn, strict=True)
            )
            return "\\begin{itemize}\n" + "".join(lines) + "\\end{itemize}" if items else ""
        case PictureNote(text):
            return _block(Paragraph(text))
        case Table(rows=rows):
            return "\n".join(_table(block, first) for first in range(0, len(rows) or 1, _PAGE))
        case _:
            assert_never(block)


def _table(table: Table, first: int) -> str:
    """One page of rows, since a tabular cannot break."""

    def row(cells: Sequence[str], marked: bool = False) -> str:
        texts = [
            rf"\textbf{{{escape(cell)}}}" if column == table.marked_column else escape(cell)
            for column, cell in enumerate(cells)
        ]
        return " & ".join([*texts, r"$\leftarrow$" if marked else ""]) + r" \\"

    columns = ["|r|" if at == table.marked_column else "r" for at in range(1, len(table.header))]
    is_wide = (
        sum(max(map(len, column)) + 2 for column in zip(table.header, *table.rows, strict=True))
        > 70
    )
    lines = [
        r"\begin{center}" + (r"\footnotesize\setlength{\tabcolsep}{2pt}" if is_wide else ""),
        rf"\begin{{tabular}}{{l{''.join(columns)}l}}",
        row(table.header) + r" \hline",
        *(
            row(cells, at in table.marked_rows)
            for at, cells in enumerate(table.rows[first : first + _PAGE], first)
        ),
        r"\hline",
        *map(row, table.footer),
        r"\end{tabular}",
        r"\end{center}",
    ]
    return "\n".join(lines)
