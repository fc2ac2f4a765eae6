"""A worksheet as a notebook for nbgrader."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

import nbformat

from .._base.text import literal
from .._render import markdown
from .._render.blocks import Block, Heading, Paragraph
from .base_exercise import BaseExercise
from .question import Question

_HOW = (
    "Run each cell in order to see the boards. Under each, replace every None with your answer, "
    "and delete the line that raises NotImplementedError. The cell after your answers shows how "
    "they are understood."
)


def notebook(
    opening: list[Block], questions: Iterable[tuple[Heading, BaseExercise | Question]], key: bool
) -> nbformat.NotebookNode:
    cells = [_cell("markdown", "title", markdown.render([*opening, Paragraph(_HOW)]))]
    for number, (heading, item) in enumerate(questions, 1):
        cells.append(_cell("markdown", f"heading-{number}", markdown.render([heading])))
        cells += (
            _open(item, number, key) if isinstance(item, Question) else _exercise(item, number, key)
        )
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


def _open(item: Question, number: int, key: bool) -> Iterator[dict[str, Any]]:
    """nbgrader clears the answer for the students, and leaves its marking to a person."""
    yield _cell("markdown", f"question-{number}", markdown.render(item._blocks()))
    answer = markdown.render(item._key_blocks()[0]) if key else "YOUR ANSWER HERE"
    yield _cell(
        "markdown",
        f"answer-{number}",
        answer,
        solution=True,
        locked=False,
        grade=True,
        points=item.points,
    )


def _exercise(item: BaseExercise, number: int, key: bool) -> Iterator[dict[str, Any]]:
    item._refuse_code()
    # Generating an assignment clears outputs, so code must draw the board.
    yield _cell("code", f"question-{number}", f"from bouton import *\n\n{item!r}")
    # A slip stops its cell, so each part has its own.
    for name, part in item._parts().items():
        lines = [f"{name}_{number} = None  # {part.HINT}"]
        if key:
            lines += [
                "### BEGIN SOLUTION",
                f"{name}_{number} = {literal(part.key())}",
                "### END SOLUTION",
            ]
        else:
            lines += ["# YOUR CODE HERE", "raise NotImplementedError()"]
        yield _cell(
            "code", f"answer-{number}-{name}", "\n".join(lines), solution=True, locked=False
        )
    yield _cell(
        "code", f"marks-{number}", _marks(item, number, key), grade=True, points=item.points
    )


def _marks(item: BaseExercise, number: int, key: bool) -> str:
    answers = ", ".join(f'{name}=globals().get("{name}_{number}")' for name in item.ask)
    # An error here fails `validate`, as it should, but in marking it would cost the other parts.
    visible = f"""# This shows how your answers are read. They are marked after you hand them in.
import os
from bouton import *

exercise_{number} = {item._code(with_text=False)}
reading = exercise_{number}.read({answers})
print(reading)
if os.environ.get("NBGRADER_EXECUTION") != "autograde":
    assert not reading.unread and not reading.blank, reading"""
    hidden = f"""
### BEGIN HIDDEN TESTS
exercise_{number}.grade({answers}).to_nbgrader({item.points!r})
### END HIDDEN TESTS"""
    return visible + hidden if key else visible
