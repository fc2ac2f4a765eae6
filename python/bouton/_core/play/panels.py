"""Drawing a board that is being played: an SVG for each panel, with its places to click."""

from typing import Any

from ..._base.text import capitalised
from ..._render import svg
from ..._render.scene import MARGIN, Rect
from ..boards.board import Board, Spot
from ..move import Move
from .selection import Selection


class Panels:
    """Keeps the frame of each panel from one drawing to the next, so that nothing jumps."""

    def __init__(self, board: Board[Any]) -> None:
        self._rooms = [panel.board.room().grown(MARGIN) for panel in board.panels()]
        self._frames = list(self._rooms)

    def draw(
        self, selection: Selection, hint: Move | None, reveal: bool, is_live: bool = True
    ) -> list[dict[str, Any]]:
        board = selection.as_clicked()
        marked = selection.move or (None if selection.clicks else hint)
        drawn = []
        for index, (name, part) in enumerate(board.panels()):
            scene = part.scene(_in_panel(board, index, marked), reveal)
            frame = self._frames[index] = Rect.covering([self._frames[index], scene.frame()])
            hinted = {
                spot
                for move in _in_panel(board, index, hint)
                if part.is_whole()
                for way in part.clicks(move)
                for spot in way
            }
            prefix = f"in {name}, " if name else ""
            overlay = [
                f'<rect class="chosen" {_geometry(spot.rect)}/>'
                for spot in selection.clicks
                if index == selection.panel
            ]
            overlay += (
                _target(spot, prefix + words, spot in hinted)
                for spot, words in (selection.spots(index) if is_live else {}).items()
            )
            description = capitalised(f"{prefix}{part.describe()}.")
            drawn.append(
                {
                    "title": f"{capitalised(name)}: {part.position._name()}" if name else "",
                    "svg": svg.render(scene, description, frame, f"<g>{''.join(overlay)}</g>"),
                    "width": frame.width,
                    # The zoom follows the first frame, so it stays the same if this one grows.
                    "fit": [self._rooms[index].width, self._rooms[index].height],
                }
            )
        return drawn


def _in_panel(board: Board[Any], index: int, move: Move | None) -> list[Move]:
    """The move as one of that panel's, if it is made there."""
    if move is None:
        return []
    panel, inner = board.panel_of(move)
    return [inner] if panel == index else []


def _geometry(rect: Rect) -> str:
    return f'{svg.geometry(rect.grown(-0.4))} rx="7"'


def _target(spot: Spot, words: str, is_hinted: bool) -> str:
    reach = "".join(
        f'<rect class="reach" {_geometry(rect)}/>' for rect in spot.reach or [spot.rect]
    )
    if spot.line:
        reach += f'<polyline class="line" {svg.points(spot.line)}/>'
    return (
        f'<g class="{"target hinted" if is_hinted else "target"}" role="button" tabindex="-1" '
        f'data-spot="{svg.escape(spot.name)}" aria-label="{svg.escape(words)}">'
        f'<title>{svg.escape(words)}</title>{reach}<rect class="spot" {_geometry(spot.rect)}/></g>'
    )
