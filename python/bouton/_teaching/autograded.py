"""The answers that nbgrader has given 0 without their being wrong."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from .._base.errors import InvalidPositionError
from .._base.text import count_of, cut
from .results import TO_LOOK_AT


def report(folder: Path) -> Iterator[str]:
    """A line for each such answer in the marked notebooks under a folder, and then their count."""
    notebooks = found = 0
    for path in sorted(folder.rglob("*.ipynb")):
        cells = [] if ".ipynb_checkpoints" in path.parts else _marking_cells(path)
        notebooks += bool(cells)
        for cell in cells:
            for remark in _remarks(cell):
                found += 1
                yield f"{path}, {_name(cell)}: {remark}"
    if not notebooks:
        raise InvalidPositionError(
            f"{folder} holds no notebook that nbgrader has marked; run nbgrader autograde, and "
            "give the folder autograded"
        )
    yield f"{count_of(found, 'answer')} to look at, in {count_of(notebooks, 'notebook')}."


def _marking_cells(path: Path) -> list[Any]:
    try:
        cells = json.loads(path.read_bytes())["cells"]
        return [cell for cell in cells if ".to_nbgrader(" in "".join(cell["source"])]
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise InvalidPositionError(f"cannot read {path} as a notebook: {error}") from None


def _name(cell: Any) -> str:
    return str(cell.get("metadata", {}).get("nbgrader", {}).get("grade_id", "a cell"))


def _remarks(cell: Any) -> list[str]:
    for output in cell.get("outputs", []):
        if (answers := output.get("metadata", {}).get(TO_LOOK_AT)) is not None:
            return [
                f"{part} is unread: {cut(repr(text), 200)}" if text else f"{part} is blank"
                for part, text in answers.items()
            ]
    return ["the cell that marks it gave no result"]
