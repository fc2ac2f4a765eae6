"""The marks that the last move leaves on a board that is being played."""

from typing import Any, NamedTuple

from ..._render.scene import Box, Rect, Shape
from ..._render.style import STYLES
from ..boards.board import Board
from ..move import Move


class Trace(NamedTuple):
    panel: int
    shapes: list[Shape]


def trace_of(move: Move, before: Board[Any], after: Board[Any]) -> Trace | None:
    """`None` if the move was made in a part that is not drawn."""
    panel, inner = before.panel_of(move)
    if panel >= len(before.panels()):
        return None
    old, new = (board.panels()[panel].board for board in (before, after))
    unmarked = set(old.scene().shapes)
    if old.stays_in_place(inner):
        marks = (shape for shape in old.scene([inner]).shapes if shape not in unmarked)
        return Trace(panel, [shape._replace(role=_role_for(shape.role)) for shape in marks])
    # The old marks would fall on the wrong places, so what has changed gets a frame.
    shapes = new.scene().shapes
    changed = [shape for shape in shapes if shape not in unmarked] or shapes
    # Trays and rims change their size with any of their pieces, so they say little.
    changed = [shape for shape in changed if not isinstance(shape, Box)] or changed
    return Trace(panel, [Box("last", Rect.covering(shape.rect for shape in changed).grown(4), 6)])


def _role_for(role: str) -> str:
    """Marks keep their form, but become outlines, since they lie on top of the new position."""
    style = STYLES[role]
    return "last-gone" if style.dashed else "last" if style.stroke else "last-solid"
