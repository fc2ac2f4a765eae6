"""A teacher's own words, which hold formulas only if the teacher says so."""

import re

from .._base.errors import InvalidPositionError
from .._base.inputs import wrong_type
from .._base.text import cut
from .._render.blocks import Block, Mathematics, Paragraph
from .._render.formulas import Formula, read_formula

_INSIDE = r"(?:\\.|[^\\$])+"
_PIECE = re.compile(
    rf"\$\$(?P<displayed>{_INSIDE})\$\$|\$(?P<inline>{_INSIDE})\$|\\(?P<dollar>\$)|[^\\$]+|.",
    re.DOTALL,
)
# What Python makes of \alpha, \frac, \times, \neq and others, in text with no r before it.
_SWALLOWED = re.compile(r"[\a\x08\f\r\t\v](?=[a-z])|\n(?=(?:e|eq|eg|ot|otin|mid)\b)")


def checked_text(text: object, name: str, math: bool = False) -> str:
    if not isinstance(text, str):
        raise wrong_type(name, "text", text)
    paragraphs(text, math)  # A bad formula is refused now, and not when the sheet is printed.
    return str(text)


def paragraphs(text: str, math: bool = False) -> list[Block]:
    texts = [lines.strip() for lines in text.split("\n\n") if lines.strip()]
    if not math:
        return [Paragraph(" ".join(lines.split())) for lines in texts]
    return [Mathematics([*map(_on_one_line, pieces(lines, math))]) for lines in texts]


def pieces(text: str, math: bool) -> list[str | Formula]:
    return [*map(_piece, _PIECE.finditer(text))] if math else [text]


def _on_one_line(piece: str | Formula) -> str | Formula:
    return re.sub(r"\s+", " ", piece) if isinstance(piece, str) else piece


def _piece(found: re.Match[str]) -> str | Formula:
    if found[0] == "$":
        rest = cut(found.string[found.start() :], 60)
        raise InvalidPositionError(f"the formula {rest} never ends; for a dollar sign, write \\$")
    if (source := found["displayed"] or found["inline"]) is None:
        return found["dollar"] or found[0]
    if _SWALLOWED.search(source):
        raise InvalidPositionError(
            f"cannot read the formula {cut(found[0], 200)!r}: Python has swallowed a backslash, "
            "so put an r before the text's first quotation mark"
        )
    return read_formula(source, is_displayed=found["displayed"] is not None)
