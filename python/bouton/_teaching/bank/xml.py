"""Building XML in few words."""

import re
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def node(tag: str, /, *content: Element | str, **attributes: str) -> Element:
    element = Element(tag, attributes)
    element.text = "".join(item for item in content if isinstance(item, str))
    element.extend(item for item in content if isinstance(item, Element))
    return element


def as_bytes(root: Element) -> bytes:
    ElementTree.indent(root)
    text = _NOT_IN_XML.sub("\ufffd", ElementTree.tostring(root, "unicode"))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'.encode()
