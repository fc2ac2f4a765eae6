"""A worksheet as a notebook for nbgrader."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import nbformat

from .._base.text import literal
from .._render import markdown
from .._render.blocks import Block, Heading, Paragraph
from .exercise import Exercise

_HINTS = {
    "outcome": '"P" or "N"',
    "move": 'a move in quotes, or "none"',
    "nim_sum": "a number",
    "winning_moves": 'a list of moves in quotes, or "none"',
}
_HOW = (
    "Run each cell in order to see the boards. Under each, replace every None with your answer, "
    "and delete the line that raises NotImplementedError."
)


def notebook(
    opening: list[Block], questions: Iterable[tuple[Heading, Exercise]], key: bool
) -> nbformat.NotebookNode:
    cells = [_cell("markdown", "title", markdown.render([*opening, Paragraph(_HOW)]))]
    for number, (heading, item) in enumerate(questions, 1):
        item.position.to_json()  # Refuses a Game, whose rules the notebook would lack.
        # Generating an assignment clears outputs, so code must draw the board.
        show = f"from bouton import *\n\n{item!r}"
        cells += [
            _cell("markdown", f"heading-{number}", markdown.render([heading])),
            _cell("code", f"question-{number}", show),
            _cell(
                "code", f"answer-{number}", _answer(item, number, key), solution=True, locked=False
            ),
            _cell(
                "code", f"marks-{number}", _marks(item, number, key), grade=True, points=item.points
            ),
        ]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    content = {
        "nbformat": 4,
        "nbformat_minor": 5,
        "metadata": {"kernelspec": kernel},
        "cells": cells,
    }
    result: nbformat.NotebookNode = nbformat.from_dict(content)  # type: ignore[no-untyped-call]
    return result


def _cell(kind: str, name: str, source: str, **settings: Any) -> dict[str, Any]:
    usual = {
        "schema_version": 3,
        "grade_id": name,
        "grade": False,
        "solution": False,
        "locked": True,
        "task": False,
    }
    metadata = {
        "nbgrader": usual | settings,
        "deletable": False,
        "editable": "solution" in settings,
    }
    cell = {"cell_type": kind, "id": name, "metadata": metadata, "source": source.strip()}
    return cell | ({"execution_count": None, "outputs": []} if kind == "code" else {})


def _answer(item: Exercise, number: int, key: bool) -> str:
    blanks = [f"{name}_{number} = None  # {_HINTS[name]}" for name in item.ask]
    if not key:
        return "\n".join([*blanks, "# YOUR CODE HERE", "raise NotImplementedError()"])
    answers = (f"{name}_{number} = {literal(answer)}" for name, answer in item._key().items())
    return "\n".join([*blanks, "### BEGIN SOLUTION", *answers, "### END SOLUTION"])


def _marks(item: Exercise, number: int, key: bool) -> str:
    """nbgrader gives full marks to a cell that ends in anything but a bare number."""
    lines = [f"# Exercise {number} is marked here after you hand it in."]
    answers = ", ".join(f'{name}=globals().get("{name}_{number}")' for name in item.ask)
    hidden = [
        "### BEGIN HIDDEN TESTS",
        "from bouton import *",
        "",
        f"grade = {item!r}.grade({answers})",
        "print(grade.feedback)",
        f"float(grade.score * {item.points!r})",
        "### END HIDDEN TESTS",
    ]
    return "\n".join(lines + hidden if key else lines)
