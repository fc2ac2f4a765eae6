"""Any text, written for pdflatex with no package."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from .._base.text import first_few
from .._base.warnings import NimWarning, warn
from .._native import abbreviate

USE_HTML = "Print what to_html() gives from a browser"
_UNPRINTABLE: ContextVar[set[str] | None] = ContextVar("unprintable", default=None)

_MATHS = {
    "⊕": "oplus", "→": "rightarrow", "←": "leftarrow", "×": "times", "≈": "approx",
    "≤": "leq", "≥": "geq", "≠": "neq", "φ": "varphi", "√": "surd",
    "⌊": "lfloor", "⌋": "rfloor", "●": "bullet", "·": "cdot", "⊗": "otimes",
    "∞": "infty", "±": "pm", "∗": "ast", "◀": "triangleleft", "○": "circ",
    "↑": "uparrow", "↓": "downarrow", "⇑": "Uparrow", "⇓": "Downarrow",
}  # fmt: skip
_SIGNS = (
    {sign: rf"\{sign}" for sign in "&%#"}
    # The default text font lacks these, or would take them from a package.
    | {sign: rf"\texttt{{\char{ord(sign)}}}" for sign in '\\{}_^~<>|"`$'}
    | {sign: rf"\ensuremath{{\{name}}}" for sign, name in _MATHS.items()}
    | {"−": r"\ensuremath{-}", "–": "--", "—": "---", "…": r"\ldots{}"}
    | {"█": r"\rule{0.5em}{1.5ex}", "░": r"\rule{0.5em}{0.4pt}"}
    | dict(
        zip(
            "ßłŁøØæÆœŒı",
            (rf"\{name}{{}}" for name in ["ss", "l", "L", "o", "O", "ae", "AE", "oe", "OE", "i"]),
            strict=True,
        )
    )
    | {"[": "{[}", "]": "{]}", "*": "{*}", "-": "-{}", "’": "'", "‘": "`", "“": "``", "”": "''"}
)
# These letters are only in the T1 encoding, for which LaTeX itself has the commands.
_T1 = dict(
    zip(
        "ĐđÐðÞþŊŋ«»„‚",
        (
            "DJ",
            "dj",
            "DH",
            "dh",
            "TH",
            "th",
            "NG",
            "ng",
            "guillemotleft",
            "guillemotright",
            "quotedblbase",
            "quotesinglbase",
        ),
        strict=True,
    )
)
_OGONEK, _COMMA_BELOW = "\u0328", "\u0326"
_MARKS = "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0323\u0327"
_ACCENTS = dict(zip(_MARKS, "`'^~=u.\"rHvdc", strict=True))
_PIECES = re.compile(r"[⁰¹²³⁴⁵⁶⁷⁸⁹]+|[₀-₉]+|[0-9]{25,}|.", re.DOTALL)


@contextmanager
def warning_of_unprintable(way_out: str) -> Iterator[None]:
    """For LaTeX that was asked for. A notebook makes some for every output, and must not warn."""
    signs: set[str] = set()
    token = _UNPRINTABLE.set(signs)
    try:
        yield
    finally:
        _UNPRINTABLE.reset(token)
    if signs:
        listed = first_few([f"{sign!r} as [U+{ord(sign):04X}]" for sign in sorted(signs)], 8)
        warn(NimWarning(f"pdflatex lacks some signs, and will print {listed}. {way_out} instead."))


def escape(text: str) -> str:
    words = unicodedata.normalize("NFC", abbreviate(text)).split(" ")
    return " ".join(map(_word, words))


def _word(word: str) -> str:
    """One that is very long may break anywhere, or it would run off the page."""
    between = r"\allowbreak{}" if len(word) > 30 else ""
    return between.join(map(_piece, _PIECES.findall(word)))


def _in_t1(latex: str) -> str:
    return rf"{{\fontencoding{{T1}}\fontfamily{{lmr}}\selectfont{latex}}}"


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
    if text in _T1:
        return _in_t1(rf"\{_T1[text]}")
    if text.isspace():
        return " "
    if " " < text <= "~":
        return text
    letter, *marks = list(unicodedata.normalize("NFD", text))
    if letter.isascii() and marks == [_OGONEK]:
        return _in_t1(rf"\k{{{letter}}}")
    if letter.isascii() and marks == [_COMMA_BELOW]:
        return rf"\textcommabelow{{{letter}}}"
    if letter.isascii() and letter.isalpha() and set(marks) <= set(_ACCENTS):
        above = [mark for mark in marks if _ACCENTS[mark] not in "dc"]
        # TeX sets one accent on a letter, so a second is stacked over the first.
        for mark in above[:1] + [mark for mark in marks if mark not in above]:
            letter = rf"\{_ACCENTS[mark]}{{{letter}}}"
        for mark in above[1:]:
            raised = rf"\hidewidth\raise.45ex\hbox{{\{_ACCENTS[mark]}{{}}}}\hidewidth"
            letter = rf"{{\ooalign{{{letter}\cr{raised}\cr}}}}"
        return letter
    if (unprintable := _UNPRINTABLE.get()) is not None:
        unprintable.add(text)
    return f"{{[}}U+{ord(text):04X}{{]}}"
