"""Reads the two files of a question bank, as far as the systems' documented formats go."""

import base64
import html
import re
import zipfile
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree import ElementTree


class Blank(NamedTuple):
    is_typed: bool
    credits: dict  # From each text to the share of the blank's credit that it earns.


class Quizzed(NamedTuple):
    topic: str
    text: str
    solution: str
    pictures: list
    blanks: list


def as_shown(markup):
    return html.unescape(re.sub("<[^>]*>", "", markup))


def from_moodle(bank, folder):
    bank.to_moodle(folder / "bank.xml")
    questions = []
    for question in ElementTree.parse(folder / "bank.xml").getroot():
        if question.get("type") == "category":
            topic = as_shown(question.findtext("category/text").split("/")[-1])
            continue
        text = question.findtext("questiontext/text")
        assert not re.search("> +[<&]", text), "Moodle would drop this space"
        files = {file.get("name"): file.text for file in question.findall("questiontext/file")}
        names = re.findall('@@PLUGINFILE@@/([^"<]*)', text)
        pictures = [base64.b64decode(files[name]).decode() for name in names]
        blanks = [_cloze(*found) for found in re.findall(r"\{1:(\w+):([^}]*)\}", text)]
        solution = question.findtext("generalfeedback/text")
        questions.append(Quizzed(topic, as_shown(text), as_shown(solution), pictures, blanks))
    return questions


def _cloze(kind, answers):
    credits = {}
    for answer in answers.split("~"):
        percent, text = re.match(r"%(\d+)%((?:&#|[^#])*)", answer).groups()
        text = html.unescape(text)
        if kind == "SHORTANSWER":
            assert not re.search(r"(?<!\\)\*", text), "a star would match anything"
        credits[as_shown(text).replace("\\*", "*")] = int(percent) / 100
    return Blank(kind == "SHORTANSWER", credits)


def from_qti(bank, folder):
    bank.to_qti(folder / "bank.zip")
    with zipfile.ZipFile(folder / "bank.zip") as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    manifest = ElementTree.fromstring(files.pop("imsmanifest.xml"))
    assert {file.get("href") for file in manifest.findall(".//{*}file")} == set(files)
    quiz = ElementTree.fromstring(files[manifest.find(".//*[@type='imsqti_xmlv1p2']").get("href")])
    questions = []
    for group in quiz.findall("{*}assessment/{*}section/{*}section"):
        assert group.findtext(".//{*}selection_number") == "1"
        questions += [_item(item, group.get("title"), files) for item in group.findall("{*}item")]
    return questions


def _item(item, topic, files):
    text = item.findtext("{*}presentation/{*}material/{*}mattext")
    paths = [unquote(address) for address in re.findall('<img src="([^"]*)"', text)]
    pictures = [files[path.removeprefix("$IMS-CC-FILEBASE$/")].decode() for path in paths]
    scores = {
        condition.findtext(".//{*}varequal"): float(condition.findtext("{*}setvar", "0"))
        for condition in item.findall(".//{*}respcondition")
    }
    is_typed = item.findtext(".//{*}fieldentry") == "fill_in_multiple_blanks_question"
    responses, blanks = item.findall(".//{*}response_lid"), []
    for response in responses:
        assert text.count(f"[{response.findtext('{*}material/{*}mattext')}]") == 1
        labels = response.findall(".//{*}response_label")
        shares = [round(scores[label.get("ident")] * len(responses)) / 100 for label in labels]
        texts = [label.findtext(".//{*}mattext") for label in labels]
        blanks.append(Blank(is_typed, dict(zip(texts, shares, strict=True))))
    solution = item.findtext("{*}itemfeedback[@ident='general_fb']//{*}mattext")
    return Quizzed(topic, as_shown(text), as_shown(solution), pictures, blanks)
