"""Sheets as one document to print. Each starts a new page, and says whose it is on every page."""

from collections.abc import Iterable, Iterator
from html import escape
from typing import NamedTuple

from .._render import html, latex, latex_text
from .._render.blocks import Block, Picture
from .._render.printed import printed


class Section(NamedTuple):
    name: str
    together: list[Block]
    """The number, the question and, in a key, the answer. No page break parts them."""
    working: list[Block]
    room: int
    """Lines left free for the student's answer."""


class Sheet(NamedTuple):
    title: str
    student: str | None
    """`None` leaves a line for the name, and the empty string leaves nothing."""
    opening: list[Block]
    sections: Iterable[Section]
    has_formulas: bool


_CLASS = "\\documentclass[a4paper,10pt]{article}\n\\usepackage{tikz}\n"
_FOR_FORMULAS = "\\usepackage{amsmath,amssymb}\n"
_LATEX = r"""\setlength{\textwidth}{17.4cm}\setlength{\oddsidemargin}{-0.74cm}
\setlength{\textheight}{25.2cm}\setlength{\topmargin}{-1.5cm}\setlength{\headsep}{0.6cm}
\setlength{\footskip}{0.9cm}
\setlength{\parindent}{0pt}\setlength{\parskip}{4pt}\raggedbottom\sloppy
\makeatletter
\newmarks\continued
\newcommand\student{}
\newcommand\keepend{\@endparpenalty=10000 }
\def\@oddhead{\small\student\hfil\itshape\topmarks\continued}
\def\@oddfoot{\hfil\small Page \thepage\hfil}
\def\@listi{\leftmargin 1.5em \topsep 0pt \parsep 1pt \itemsep 0pt \partopsep 0pt}
\let\@listI\@listi
\renewcommand\subsection{\@startsection{subsection}{2}{0pt}{-1ex}{1pt}{\large\bfseries}}
\renewcommand\subsubsection{\@startsection{subsubsection}{3}{0pt}{-0.8ex}{1pt}{\bfseries}}
\makeatother
\begin{document}
"""
_STYLE = """
body { font: 11.5pt/1.4 Georgia, serif; max-width: 46em; margin: 2em auto; padding: 0 1em;
  overflow-wrap: anywhere }
article + article { break-before: page; margin-top: 4em }
section { display: flow-root; break-inside: avoid; border-top: 1px solid #bbb; margin-top: 0.8em }
li, table, img { break-inside: avoid }
td, th { overflow-wrap: normal }
h3, h4 { break-after: avoid }
@page { margin: 16mm; @bottom-center { content: "Page " counter(page); font: 9pt Georgia, serif } }
@media print {
  body { margin: 0; padding: 0; max-width: none; font-size: 10pt; line-height: 1.3 }
  article + article, h1 { margin-top: 0 }
  .bouton { max-width: none !important }
  mark { print-color-adjust: exact }
  img { width: var(--printed) !important; min-width: 0 !important; max-width: none !important }
  .beside .scrolls { float: right; padding-left: 1em }
  p, ul { margin: 0.3em 0 !important }
  .scrolls { overflow: visible !important }
}
"""


def to_latex(sheets: Iterable[Sheet]) -> str:
    pages, packages = [], ""
    with latex_text.warning_of_unprintable(latex_text.USE_HTML):
        for sheet in sheets:
            pages.append("\n\n".join(_latex(sheet)))
            packages = _FOR_FORMULAS if sheet.has_formulas else packages
    body = "\n\n\\clearpage\n".join(pages)
    return f"{_CLASS}{packages}{_LATEX}\n{body}\n\n\\end{{document}}\n"


def _latex(sheet: Sheet) -> Iterator[str]:
    yield rf"\setcounter{{page}}{{1}}\renewcommand\student{{{latex_text.escape(_running(sheet))}}}"
    yield rf"\section*{{{latex_text.escape(sheet.title)}}}"
    if sheet.student != "":
        yield f"Name: {latex_text.escape(sheet.student)}" if sheet.student else r"Name: \hrulefill"
    yield latex.render(sheet.opening)
    for name, together, working, room in map(_printed, sheet.sections):
        yield rf"\bigskip\pagebreak[1]{latex.render_together(together)}"
        yield rf"\nopagebreak\vspace{{{room}\baselineskip}}"
        if working:
            yield rf"\nopagebreak\marks\continued{{{name}, continued}}"
            yield latex.render(working[:-1])
            # No page may break between the last block and the end of the running head.
            yield rf"{{\keepend {latex.render(working[-1:])}}}\marks\continued{{}}"


def _printed(section: Section) -> Section:
    return section._replace(together=printed(section.together), working=printed(section.working))


def _running(sheet: Sheet) -> str:
    text = sheet.student or sheet.title
    return text if len(text) <= 70 else f"{text[:69]}…"


def to_html(sheets: Iterable[Sheet], title: str) -> str:
    styles, articles = [_STYLE], []
    for index, sheet in enumerate(sheets):
        # Escaped in full, a name cannot end the string or the style sheet.
        name = "".join(f"\\{ord(character):06x}" for character in _running(sheet))
        header = f'@top-left {{ content: "{name}"; font: 9pt Georgia, serif }}'
        styles.append(f"@page sheet{index} {{ {header} }}")
        articles.append(f'<article style="page:sheet{index}">\n{"".join(_html(sheet))}</article>')
    head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width">'
    head += f"<title>{escape(title)}</title><style>{' '.join(styles)}</style>"
    body = "\n".join(articles)
    return f'<!DOCTYPE html>\n<html lang="en"><head>{head}</head><body>\n{body}\n</body></html>\n'


def _html(sheet: Sheet) -> Iterator[str]:
    yield f"<h1>{html.escape(sheet.title)}</h1>"
    if sheet.student != "":
        yield f"<p>Name: {html.escape(sheet.student or '_' * 50)}</p>"
    yield html.render(sheet.opening)
    for _, together, working, room in map(_printed, sheet.sections):
        space = f'<div style="height:{room * 1.3:.1f}em"></div>' if room else ""
        is_narrow = any(
            isinstance(block, Picture) and block.draw()._is_narrow() for block in together
        )
        beside = ' class="beside"' if is_narrow else ""
        yield f"\n<section{beside}>{html.render(together)}{space}</section>"
        yield html.render(working) if working else ""
