"""A formula in LaTeX, and the same formula for a web page."""

import html
import re
from typing import NamedTuple
from xml.etree.ElementTree import Element, tostring

from .._base.errors import InvalidPositionError
from .._base.text import cut

_ENVIRONMENTS = {"array", "bmatrix", "cases", "matrix", "pmatrix", "vmatrix"}
_ARGUMENTS = {"mfrac": 2, "mroot": 2, "msub": 2, "msup": 2, "msubsup": 3}


class Formula(NamedTuple):
    source: str
    is_displayed: bool
    """Whether it stands on a line of its own."""
    html: str
    text: str = ""
    """What plain text shows, if that is not the source."""

    def in_dollars(self) -> str:
        dollars = "$$" if self.is_displayed else "$"
        return f"{dollars}{self.source}{dollars}"


def read_formula(source: str, is_displayed: bool) -> Formula:
    from latex2mathml.converter import convert_to_element  # The page to play on lacks it.

    formula = Formula(" ".join(source.split()), is_displayed, "")
    try:
        tree = convert_to_element(formula.source, display="block" if is_displayed else "inline")
    except Exception:  # Its errors have neither a common base nor a message.
        tree = None
    reason = _fault_in_source(formula.source) or _fault_in_tree(tree)
    if reason or tree is None:
        shown = cut(formula.in_dollars(), 200)
        raise InvalidPositionError(f"cannot read the formula {shown}: {reason}")
    # The library leaves its entities as text, and its own writer would let a tag through.
    for element in tree.iter():
        element.text = element.text and html.unescape(element.text)
    return formula._replace(html=tostring(tree, encoding="unicode"))


def _fault_in_source(source: str) -> str | None:
    """The library passes over these in silence, where LaTeX would stop or lose text."""
    unescaped, depth = re.sub(r"\\.", "", source), 0
    for character in unescaped:
        depth += (character == "{") - (character == "}")
        if depth < 0:
            break
    if depth:
        return "its curly brackets do not match"
    environments = re.findall(r"\\begin *\{(.*?)\}", source)
    if unknown := [name for name in environments if name not in _ENVIRONMENTS]:
        return f"the environments are {', '.join(sorted(_ENVIRONMENTS))}, and not {unknown[0]}"
    if sign := re.search("[%#]" if environments else "[%#&]", unescaped):
        return f"write {sign[0]} as \\{sign[0]}"
    return "it has two ^ in a row" if "^^" in unescaped else None


def _fault_in_tree(tree: Element | None) -> str | None:
    if tree is None:
        return "something is missing, or is there twice"
    for element in tree.iter():
        if command := re.search(r"\\[A-Za-z]*", element.text or ""):
            return f"there is no command {command[0]} here"
        if len(element) != _ARGUMENTS.get(element.tag, len(element)):
            return "a command lacks an argument"
        if {"href", "style", "class"} & element.attrib.keys():
            return "a formula cannot hold a link or a style"
    return None
