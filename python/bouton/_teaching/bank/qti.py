"""A QTI 1.2 archive, with the names that Canvas gives to its kinds of question."""

import hashlib
import io
import zipfile
from collections.abc import Iterable, Iterator
from itertools import groupby
from xml.etree.ElementTree import Element

from ..._render.html import escape
from .blanks import Blank, can_be_typed, chosen, typed
from .items import Item, with_files
from .places import naming
from .xml import as_bytes, node

_FOLDER = "%24IMS-CC-FILEBASE%24/images"
_QTI = "http://www.imsglobal.org/xsd/ims_qtiasiv1p2"
_PACKAGE = "http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1"


def archive(title: str, items: Iterable[Item]) -> bytes:
    pictures: dict[str, bytes] = {}
    groups = [
        _group(title, topic, variants, pictures)
        for topic, variants in groupby(items, lambda item: item.topic)
    ]
    ident = _ident(title, *(group.attrib["ident"] for group in groups))
    section = node("section", *groups, ident="root_section")
    quiz = node("assessment", section, ident=ident, title=title or "Question bank")
    files = {f"{ident}/{ident}.xml": as_bytes(node("questestinterop", quiz, xmlns=_QTI))}
    files |= {f"images/{name}": content for name, content in pictures.items()}
    return _zipped({"imsmanifest.xml": as_bytes(_manifest(ident, list(files))), **files})


def _ident(*texts: str) -> str:
    """Canvas may replace what it imported before under the same identifier."""
    return "i" + hashlib.shake_256(ascii(texts).encode()).hexdigest(12)


def _manifest(ident: str, paths: list[str]) -> Element:
    def resource(path: str, identifier: str, kind: str) -> Element:
        file = node("file", href=path)
        return node("resource", file, identifier=identifier, type=kind, href=path)

    quiz, *pictures = paths
    resources = [resource(quiz, ident, "imsqti_xmlv1p2")]
    resources += [resource(path, _ident(path), "webcontent") for path in pictures]
    schema = node("metadata", node("schema", "IMS Content"), node("schemaversion", "1.1.3"))
    content = schema, node("organizations"), node("resources", *resources)
    return node("manifest", *content, identifier=f"{ident}_manifest", xmlns=_PACKAGE)


def _zipped(files: dict[str, bytes]) -> bytes:
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as package:
        for path, content in files.items():
            # An entry made in this way has a fixed date, so the same bank gives the same bytes.
            entry = zipfile.ZipInfo(path)
            entry.external_attr = 0o644 << 16
            package.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _group(title: str, topic: str, variants: Iterable[Item], pictures: dict[str, bytes]) -> Element:
    items = []
    for item in variants:
        items.append(_item(item, _ident(title, item.name, item.key, *item.parts), pictures))
    points = node("selection_extension", node("points_per_item", str(item.points)))
    selection = node("selection_ordering", node("selection", node("selection_number", "1"), points))
    ident = _ident(*(item.attrib["ident"] for item in items))
    return node("section", selection, *items, ident=ident, title=topic)


def _item(item: Item, ident: str, pictures: dict[str, bytes]) -> Element:
    text, in_text = with_files(item.opening, _FOLDER, ident)
    solution, in_solution = with_files(item.solution, _FOLDER, f"{ident}-solution")
    pictures |= in_text | in_solution
    with naming(item.place):
        kind, blanks = _blanks(item, ident)
    for name, blank in blanks.items():
        text += f"<p><strong>{escape(blank.question)}</strong></p><p>[{name}]</p>"
    essay = node("response_str", node("render_fib"), ident="response1", rcardinality="Single")
    responses = [_response(name, blank) for name, blank in blanks.items()] or [essay]
    score = node("decvar", maxvalue="100", minvalue="0", varname="SCORE", vartype="Decimal")
    return node(
        "item",
        _metadata(question_type=kind, points_possible=str(item.points)),
        node("presentation", _material(text, "html"), *responses),
        node("resprocessing", node("outcomes", score), *_conditions(blanks)),
        _feedback("general_fb", solution),
        *(
            _feedback(f"{name}_{at}_fb", escape(answer.feedback))
            for name, blank in blanks.items()
            for at, answer in enumerate(blank.answers)
            if answer.feedback
        ),
        ident=ident,
        title=item.name,
    )


def _blanks(item: Item, ident: str) -> tuple[str, dict[str, Blank]]:
    """Canvas cannot mix boxes and menus. A blank's name must not occur in a teacher's text."""
    parts = {f"{name}_{ident[:9]}": (name, part) for name, part in item.parts.items()}
    if not parts:
        return "essay_question", {}
    if all(map(can_be_typed, item.parts.values())):
        boxes = {name: _only_right(typed(part)) for name, (_, part) in parts.items()}
        return "fill_in_multiple_blanks_question", boxes
    menus = {name: chosen(item, asked) for name, (asked, _) in parts.items()}
    return "multiple_dropdowns_question", menus


def _only_right(blank: Blank) -> Blank:
    """Canvas takes every text that is listed for a box to be right."""
    return blank._replace(answers=[answer for answer in blank.answers if answer.is_right])


def _metadata(**fields: str) -> Element:
    entries = (
        node("qtimetadatafield", node("fieldlabel", label), node("fieldentry", entry))
        for label, entry in fields.items()
    )
    return node("itemmetadata", node("qtimetadata", *entries))


def _material(text: str, kind: str = "plain") -> Element:
    return node("material", node("mattext", text, texttype=f"text/{kind}"))


def _feedback(ident: str, text: str) -> Element:
    return node("itemfeedback", node("flow_mat", _material(text, "html")), ident=ident)


def _response(name: str, blank: Blank) -> Element:
    labels = (
        node("response_label", _material(answer.text), ident=f"{name}_{at}")
        for at, answer in enumerate(blank.answers)
    )
    choices = node("render_choice", *labels)
    return node("response_lid", _material(name), choices, ident=f"response_{name}")


def _conditions(blanks: dict[str, Blank]) -> Iterator[Element]:
    def when(test: Element, action: Element) -> Element:
        return node("respcondition", node("conditionvar", test), action, **{"continue": "Yes"})

    def show(ident: str) -> Element:
        return node("displayfeedback", feedbacktype="Response", linkrefid=ident)

    yield when(node("other"), show("general_fb"))
    for name, blank in blanks.items():
        for at, answer in enumerate(blank.answers):
            is_given = node("varequal", f"{name}_{at}", respident=f"response_{name}")
            credit = node("setvar", str(100 / len(blanks)), varname="SCORE", action="Add")
            yield when(is_given, credit if answer.is_right else show(f"{name}_{at}_fb"))
