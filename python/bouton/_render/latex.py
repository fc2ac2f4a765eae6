"""LaTeX for pdflatex, with no package but TikZ, and those of the AMS for a teacher's formulas."""

from collections.abc import Iterable, Sequence
from typing import assert_never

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
from .latex_text import escape

_PAGE = 34


def render(blocks: Iterable[Block]) -> str:
    return "\n\n".join(filter(None, map(_block, blocks))) + "\n"


def render_together(blocks: Sequence[Block]) -> str:
    """Blocks that share a page, with the first picture beside the rest if it is narrow.

    They are set in a box. One that is too long for a page is let out of it, so nothing is lost.
    """
    picture = next((block for block in blocks if isinstance(block, Picture)), None)
    text = render(blocks)
    if picture is not None and (figure := picture.draw())._is_narrow():
        words = render(block for block in blocks if block is not picture)
        if len(words) < 2500:
            text = (
                rf"\begin{{minipage}}[t]{{0.6\linewidth}}\setlength{{\parskip}}{{4pt}}{words}"
                r"\end{minipage}\hfill\begin{minipage}[t]{0.38\linewidth}\centering\vspace{0pt}"
                f"\n{figure._tikz()}\\end{{minipage}}"
            )
    return (
        f"\\setbox0=\\vbox{{{text}\\par}}"
        r"\ifdim\dimexpr\ht0+\dp0>0.8\textheight\unvbox0\else\box0\fi"
    )


def _block(block: Block) -> str:
    match block:
        case Heading(text, level):
            return rf"\{'sub' * level}section*{{{escape(text)}}}"
        case Paragraph(text, lead):
            return (rf"\textbf{{{escape(lead)}}} " if lead else "") + escape(text)
        case Mathematics(pieces):
            return _inline(pieces)
        case Picture(draw):
            return "\\begin{center}\n" + draw()._tikz() + "\\end{center}"
        case Bullets(items, pictures):
            texts = [_inline(pieces_of(item)) for item in items]
            drawn = [_with_picture(*pair) for pair in zip(texts, pictures, strict=False)]
            lines = (f"\\item {line}\n" for line in [*drawn, *texts[len(drawn) :]])
            return "\\begin{itemize}\n" + "".join(lines) + "\\end{itemize}" if items else ""
        case PictureNote(text):
            return _block(Paragraph(text))
        case Table(rows=rows):
            firsts = range(0, len(rows) or 1, _PAGE)
            return "\n".join(_table(block.with_bars(), first) for first in firsts)
        case _:
            assert_never(block)


def _inline(pieces: Iterable[str | Formula]) -> str:
    return "".join(escape(p) if isinstance(p, str) else _formula(p) for p in pieces)


def _formula(formula: Formula) -> str:
    def sign(character: str) -> str:
        if character.isascii():
            return character
        return rf"\text{{{escape(character)}}}" if character.isalpha() else escape(character)

    source = "".join(map(sign, formula.source))
    return rf"\[{source}\]" if formula.is_displayed else rf"\({source}\)"


def _with_picture(latex: str, picture: Picture) -> str:
    """In a box, so that no page break parts them."""
    drawing = picture.draw()._tikz()
    return rf"\begin{{minipage}}[t]{{\linewidth}}{latex}\\[4pt]{drawing}\end{{minipage}}"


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
