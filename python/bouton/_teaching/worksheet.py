from __future__ import annotations

from collections.abc import Iterable, Iterator
from html import escape
from itertools import islice
from typing import TYPE_CHECKING, Any

from .._base.errors import InvalidPositionError
from .._base.inputs import flag, wrong_type
from .._base.public import public
from .._render import html, latex, latex_text
from .._render.blocks import Block, Bullets, Heading, Paragraph
from .._render.document import Displayed
from .exercise import Exercise

if TYPE_CHECKING:
    from nbformat import NotebookNode

_MOST = 1000

_LATEX = r"""\documentclass[a4paper,11pt]{article}
\usepackage{tikz}
\addtolength{\textwidth}{3cm}\addtolength{\hoffset}{-1.5cm}
\addtolength{\textheight}{4cm}\addtolength{\voffset}{-2cm}
\setlength{\parindent}{0pt}\setlength{\parskip}{5pt}\raggedbottom\sloppy
\begin{document}
"""
_STYLE = """
body { font: 11.5pt/1.45 Georgia, serif; max-width: 46em; margin: 2em auto; padding: 0 1em }
section { break-inside: avoid; border-top: 1px solid #bbb; margin-top: 1em }
li, table, img { break-inside: avoid }
h3, h4 { break-after: avoid; margin-bottom: 0.3em }
.space { height: 4em }
@page { margin: 18mm }
@media print {
  body { margin: 0 auto }
  mark { print-color-adjust: exact }
  img { min-width: 0 !important }
  .scrolls { overflow: visible !important }
}
"""


@public
class Worksheet(Displayed):
    """Exercises under a title: the question sheet or, with `key=True`, its key.

    >>> sheet = Worksheet([Exercise(Nim([3, 4, 5]))], title="Week 1")
    >>> "take 2 from heap A" in sheet.to_html(), "take 2 from heap A" in sheet.to_html(key=True)
    (False, True)
    """

    exercises: tuple[Exercise, ...]
    title: str

    def __init__(self, exercises: Iterable[Exercise], title: str = "Worksheet") -> None:
        if not isinstance(exercises, Iterable):
            raise wrong_type("exercises", "a list of exercises", exercises)
        if not isinstance(title, str):
            raise wrong_type("title", "text", title)
        self.exercises = tuple(islice(exercises, _MOST + 1))
        self.title = title
        if not 0 < len(self.exercises) <= _MOST:
            raise InvalidPositionError(f"a worksheet needs from 1 to {_MOST:,} exercises")
        for item in self.exercises:
            if not isinstance(item, Exercise):
                raise wrong_type("each exercise", "an Exercise, such as Exercise(position)", item)

    def __reduce__(self) -> tuple[Any, ...]:
        return Worksheet, (self.exercises, self.title)

    def to_latex(self, key: bool = False) -> str:
        """A complete document for pdflatex."""
        parts = [
            _LATEX,
            rf"\section*{{{latex_text.escape(self._title(key))}}}",
            latex.render([self._total()]),
        ]
        if not key:
            parts.append(r"Name: \hrulefill")
        for question, solution in self._sections(key):
            space = "" if key else r"\vspace{1.6cm}"
            opening = r"\bigskip\begin{minipage}{\linewidth}\setlength{\parskip}{5pt}"
            parts += [
                f"{opening}\n{latex.render(question)}{space}\\end{{minipage}}",
                latex.render(solution),
            ]
        return "\n\n".join([*filter(str.strip, parts), "\\end{document}\n"])

    def to_html(self, key: bool = False) -> str:
        """A complete page to print, with its pictures inside."""
        title = html.escape(self._title(key))
        parts = [f"<h1>{title}</h1>", html.render([self._total()])]
        if not key:
            parts.append(f"<p>Name: {'_' * 50}</p>")
        for question, solution in self._sections(key):
            after = html.render(solution) if key else ""
            space = "" if key else '<div class="space"></div>'
            parts.append(f"<section>{html.render(question)}{space}</section>{after}")
        head = f'<meta charset="utf-8"><title>{escape(self._title(key))}</title>'
        head += f"<style>{_STYLE}</style>"
        body = "\n".join(parts)
        return (
            f'<!DOCTYPE html>\n<html lang="en"><head>{head}</head><body>\n{body}\n</body></html>\n'
        )

    def to_notebook(self, key: bool = False) -> NotebookNode:
        """An nbformat notebook. The key is the source that nbgrader generates and marks from."""
        try:
            from .notebook import notebook
        except ImportError as error:
            raise ImportError("to_notebook needs nbformat: pip install nbformat") from error
        questions = ((self._heading(index), item) for index, item in enumerate(self.exercises))
        return notebook([Heading(self.title, level=0), self._total()], questions, flag(key, "key"))

    def _title(self, key: bool) -> str:
        return f"{self.title} (key)" if flag(key, "key") else self.title

    def _total(self) -> Paragraph:
        return Paragraph(f"{_points(sum(item.points for item in self.exercises))} in all.")

    def _heading(self, index: int) -> Heading:
        return Heading(f"Exercise {index + 1} ({_points(self.exercises[index].points)})", level=1)

    def _sections(self, key: bool) -> Iterator[tuple[list[Block], list[Block]]]:
        for index, item in enumerate(self.exercises):
            solution: list[Block] = []
            if key:
                # The first step of a solution repeats the question.
                working = (
                    block for step in item.solution().steps()[1:] for block in step._blocks()
                )
                solution = [Heading("Answer"), Bullets(list(item._key_lines())), *working]
            yield [self._heading(index), *item._blocks()], solution

    def _blocks(self) -> list[Block]:
        questions = (block for question, _ in self._sections(key=False) for block in question)
        return [Heading(self.title, level=0), self._total(), *questions]

    def __repr__(self) -> str:
        return f"Worksheet({list(self.exercises)!r}, title={self.title!r})"


def _points(points: float) -> str:
    return "1 point" if points == 1 else f"{points:g} points"
