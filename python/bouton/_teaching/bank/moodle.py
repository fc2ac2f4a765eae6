"""Moodle XML. An exercise is a cloze question, whose blanks are written into its text."""

import base64
from collections.abc import Iterable
from itertools import groupby
from xml.etree.ElementTree import Element

from ..._base.errors import InvalidPositionError
from ..._base.text import cut
from ..._render.blocks import Block
from ..._render.html import escape
from .blanks import Answer, Blank, can_be_typed, chosen, typed
from .items import Item, as_entities, with_files
from .places import naming
from .xml import as_bytes, node

_LONGEST_NAME = 255
_FOLDER = "@@PLUGINFILE@@"
_BOX = 12
"""Moodle makes a box as wide as its longest answer, which would hint at the right one."""


def document(title: str, items: Iterable[Item]) -> bytes:
    quiz = node("quiz")
    for topic, variants in groupby(items, lambda item: item.topic):
        path = "/".join(["$course$/top", *map(_name, filter(str.strip, [title, topic]))])
        quiz.append(node("question", node("category", node("text", path)), type="category"))
        quiz.extend([*map(_question, variants)])
    return as_bytes(quiz)


def _name(name: str) -> str:
    """A slash would start a category within this one, and Moodle strips what looks like a tag."""
    text = as_entities(" ".join(name.split()), "&/<>")
    if len(text) > _LONGEST_NAME:
        raise InvalidPositionError(f"the name {cut(repr(name), 60)} is too long for Moodle")
    return "&#116;op" if text == "top" else text  # Moodle keeps that name for itself.


def _question(item: Item) -> Element:
    name = node("name", node("text", _name(item.name)))
    solution = _text("generalfeedback", item.solution)
    if not item.parts:
        worth = node("defaultgrade", str(item.points))
        editor = node("responseformat", "editor"), node("responsefieldlines", "15")
        text = _text("questiontext", item.opening)
        return node("question", name, text, solution, worth, *editor, type="essay")
    with naming(item.place):
        blanks = [
            typed(part) if can_be_typed(part) else chosen(item, name)
            for name, part in item.parts.items()
        ]
    text = _text("questiontext", item.opening, "".join(map(_blank, blanks)))
    return node("question", name, text, solution, type="cloze")


def _text(tag: str, blocks: list[Block], blanks: str = "") -> Element:
    # The folder's name is put in last, since a teacher's own text may hold it too.
    text, files = with_files(blocks, "\0", "picture")
    text = as_entities(text, "{@").replace('src="\0', f'src="{_FOLDER}')
    text = text.replace("> ", ">&#32;")  # Moodle's reader of XML drops a space between two tags.
    attached = (
        node("file", base64.b64encode(content).decode(), name=name, path="/", encoding="base64")
        for name, content in files.items()
    )
    return node(tag, node("text", _unfiltered(text) + blanks), *attached, format="html")


def _unfiltered(text: str) -> str:
    """Moodle's filters would turn the (n) of g(n) into a picture of a thumb."""
    return f'<span class="nolink">{text}</span>'


def _blank(blank: Blank) -> str:
    answers = [_answer(answer, blank.is_typed) for answer in blank.answers]
    if blank.is_typed:
        longest = max(len(answer.text) for answer in blank.answers)
        answers.append("%0%" + "_" * _BOX * (longest // _BOX + 1))
    kind = "SHORTANSWER" if blank.is_typed else "MULTICHOICE_V"
    question = _unfiltered(as_entities(escape(blank.question), "{@"))
    field = f"{{1:{kind}:{'~'.join(answers)}}}"
    return f'<p><strong>{question}</strong></p><div style="margin-bottom:1em">{field}</div>'


def _answer(answer: Answer, is_typed: bool) -> str:
    # In what is typed, a star would match anything.
    text = answer.text.replace("*", "\\*") if is_typed else _unfiltered(escape(answer.text))
    feedback = f"#{_in_a_blank(_unfiltered(escape(answer.feedback)))}" if answer.feedback else ""
    return f"%{100 if answer.is_right else 0}%{_in_a_blank(text)}{feedback}"


def _in_a_blank(text: str) -> str:
    """Moodle decodes entities here once, after it has split the blank at its marks."""
    return as_entities(as_entities(text, "{@"), "&<>}~\\#")
