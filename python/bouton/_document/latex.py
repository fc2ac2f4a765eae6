"""LaTeX for pdflatex, with no package but TikZ."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import assert_never

from .._native import abbreviate
from .blocks import Block, Bullets, Heading, Paragraph, Picture, Table

_MATHS = {
    "⊕": "oplus", "→": "rightarrow", "←": "leftarrow", "×": "times", "≈": "approx",
    "≤": "leq", "≥": "geq", "≠": "neq", "φ": "varphi", "√": "surd",
    "⌊": "lfloor", "⌋": "rfloor", "●": "bullet", "·": "cdot",
}  # fmt: skip
_SIGNS = (
    {sign: rf"\{sign}" for sign in "&%#"}
    # The default text font lacks these, or would take them from a package.
    | {sign: rf"\texttt{{\char{ord(sign)}}}" for sign in '\\{}_^~<>|"`$'}
    | {sign: rf"\ensuremath{{\{name}}}" for sign, name in _MATHS.items()}
    | {"−": r"\ensuremath{-}", "–": "--", "—": "---", "…": r"\ldots{}"}
    | dict(
        zip(
            "ßłŁøØæÆœŒı",
            (rf"\{name}{{}}" for name in ["ss", "l", "L", "o", "O", "ae", "AE", "oe", "OE", "i"]),
            strict=True,
        )
    )
    | {"[": "{[}", "]": "{]}", "*": "{*}", "-": "-{}", "’": "'", "‘": "`", "“": "``", "”": "''"}
)
_MARKS = "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0323\u0327"
_ACCENTS = dict(zip(_MARKS, "`'^~=u.\"rHvdc", strict=True))
_PAGE = 34
_PIECES = re.compile(r"[⁰¹²³⁴⁵⁶⁷⁸⁹]+|[₀-₉]+|[0-9]{25,}|.", re.DOTALL)


def escape(text: str) -> str:
    return _PIECES.sub(
        lambda piece: _piece(piece[0]), unicodedata.normalize("NFC", abbreviate(text))
    )


def _piece(text: str) -> str:
    if (
        text.isdigit()
        and not text.isascii()
        and (digits := unicodedata.normalize("NFKC", text)).isascii()
    ):
        return rf"\ensuremath{{{'_' if '₀' <= text[0] <= '₉' else '^'}{{{digits}}}}}"
    if len(text) > 1:
        return r"\allowbreak{}".join(re.findall(".{1,10}", text))
    if text in _SIGNS:
        return _SIGNS[text]
    if text.isspace():
        return " "
    if " " < text <= "~":
        return text
    letter, *marks = list(unicodedata.normalize("NFD", text))
    if letter.isascii() and letter.isalpha() and set(marks) <= set(_ACCENTS):
        above = [mark for mark in marks if _ACCENTS[mark] not in "dc"]
        # TeX sets one accent on a letter, so a second is stacked over the first.
        for mark in above[:1] + [mark for mark in marks if mark not in above]:
            letter = rf"\{_ACCENTS[mark]}{{{letter}}}"
        for mark in above[1:]:
            raised = rf"\hidewidth\raise.45ex\hbox{{\{_ACCENTS[mark]}{{}}}}\hidewidth"
            letter = rf"{{\ooalign{{{letter}\cr{raised}\cr}}}}"
        return letter
    return f"{{[}}U+{ord(text):04X}{{]}}"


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
        return " & ".join([*texts, r"$\leftarrow$" * marked]) + r" \\"

    columns = ["|r|" if at == table.marked_column else "r" for at in range(1, len(table.header))]
    is_wide = (
        sum(max(map(len, column)) + 2 for column in zip(table.header, *table.rows, strict=True))
        > 70
    )
    lines = [
        r"\begin{center}" + r"\footnotesize\setlength{\tabcolsep}{2pt}" * is_wide,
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
