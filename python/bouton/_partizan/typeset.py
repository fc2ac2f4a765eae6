"""Values as formulas, each at once as text, as LaTeX and as HTML."""

import html
from collections.abc import Iterable, Sequence
from fractions import Fraction
from string import Formatter
from typing import Any

from .._base.text import SHOWN
from .._native import Value, abbreviate, decimal
from .._render.blocks import Mathematics
from .._render.formulas import Formula

_MOST_DIGITS, _LONGEST_UNBROKEN = 120, 26

_LATEX = {
    "{": r"\lbrace ", "}": r"\rbrace ", "|": r"\mid ", "||": r"\parallel ", ",": ",",
    "±": r"{\pm}", "(": "(", ")": ")", "…": r"\ldots ", "G": "G",
    "−": "{-}", " = ": "=", " + ": "+", " − ": "-", " ≤ ": r"\leq ",
}  # fmt: skip
# A long value may break after a comma or a bar.
_HTML = {
    ",": ",&thinsp;",
    "|": "&#8239;|&thinsp;",
    "||": "&#8239;&Vert;&thinsp;",
    "G": "<i>G</i>",
}
_HTML |= {sign: f"&nbsp;{sign.strip()}&nbsp;" for sign in (" = ", " + ", " − ", " ≤ ")}

_FONT = "font-family:'Latin Modern Math','Cambria Math','STIX Two Text','DejaVu Serif',serif"
# Where a host strips the styles, the line shows as a slash. It would run MathML's digits together.
_FRACTION = (
    '<span style="display:inline-block;vertical-align:middle;text-align:center;font-size:80%;'
    'line-height:1.1;margin:0 0.1em">{}<span style="display:block;height:0;overflow:hidden;'
    'border-top:1px solid">/</span>{}</span>'
)


def joined(*parts: Formula | str) -> Formula:
    """One formula of several. A string is one of the marks above."""
    formulas = [_mark(part) if isinstance(part, str) else part for part in parts]
    return Formula(
        "".join(formula.source for formula in formulas),
        False,
        "".join(formula.html for formula in formulas),
        "".join(formula.text for formula in formulas),
    )


def typeset(value: Value, most_signs: int = 200) -> Formula:
    signs = value.signs(most_signs + 1)
    rest = ["…"] if len(signs) > most_signs else []
    formula = joined(*(_sign(*sign) for sign in signs[:most_signs]), *rest)
    return formula._replace(source=formula.source.strip())


def typeset_form(left: Sequence[Value], right: Sequence[Value]) -> Formula:
    return joined("{", listed(left), "|", listed(right), "}")


def canonical_form(value: Value) -> Formula:
    """Its options between braces, also where it has a shorter name."""
    return typeset_form(value.options(True, SHOWN + 1), value.options(False, SHOWN + 1))


def listed(values: Sequence[Value]) -> Formula:
    shown: list[Formula | str] = [*map(typeset, values[:SHOWN])]
    if len(values) > SHOWN:
        shown.append("…")
    return joined(*[part for option in shown for part in (",", option)][1:])


def as_term(value: Value) -> Formula:
    """For a place after + or −, where a sign or a name of several parts needs brackets."""
    formula = typeset(value)
    match value.signs(2):
        case [("{", _, _), _] | [(_, "arrows" | "star", _)]:
            return formula
        case [(_, "number", number)] if number >= 0:
            return formula
        case _:
            return joined("(", formula, ")")


def sentence(template: str, **parts: Formula | str) -> Mathematics:
    """The sentence, with each {name} in it filled by words or by a formula."""

    def pieces() -> Iterable[str | Formula]:
        for words, name, _, _ in Formatter().parse(template):
            yield words
            if name is not None:
                part = parts[name]
                yield part if isinstance(part, str) else _in_font(part)

    return Mathematics(list(pieces()))


def _in_font(formula: Formula) -> Formula:
    breaks = "normal" if len(formula.text) > _LONGEST_UNBROKEN else "nowrap"
    styled = f'<span style="{_FONT};white-space:{breaks}">{formula.html}</span>'
    return formula._replace(source=formula.source.strip(), html=styled)


def _mark(text: str) -> Formula:
    return Formula(_LATEX[text], False, _HTML.get(text, html.escape(text)), text)


def _sign(text: str, kind: str, amount: Any) -> Formula:
    match kind:
        case "number":
            return _number(amount)._replace(text=text)
        case "star":
            count = _digits(amount) if amount > 1 else joined()
            return Formula(r"{\ast}" + count.source, False, f"∗{count.html}", text)
        case "arrows":
            count = _digits(abs(amount)) if abs(amount) > 2 else joined()
            name = "uparrow" if amount > 0 else "downarrow"
            name = name.capitalize() if abs(amount) == 2 else name
            return Formula(rf"{{\{name}}}{count.source}", False, f"&{name};{count.html}", text)
        case _:
            return _mark(text)


def _number(number: Fraction) -> Formula:
    above, below = _digits(abs(number.numerator)), _digits(number.denominator)
    source, markup = above.source, above.html
    if number.denominator > 1:
        source = rf"\frac{{{above.source}}}{{{below.source}}}"
        markup = _FRACTION.format(above.html, below.html)
    if number < 0:
        source, markup = "{-}" + source, "−&#8288;" + markup
    return Formula(source, False, markup)


def _digits(whole: int) -> Formula:
    digits = source = decimal(whole)
    if len(digits) > _MOST_DIGITS:
        source = rf"{digits[:8]}\ldots {digits[-8:]}\ ({len(digits)}\ \mathrm{{digits}})"
    return Formula(source, False, abbreviate(digits))
