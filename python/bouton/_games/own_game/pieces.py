from collections.abc import Iterable, Sequence
from copy import copy
from functools import cached_property
from itertools import islice

from ..._base.text import count_of
from ..._core.boards.board import Clicks, Spot
from ..._native import letter
from ..._render.scene import Point, Rect, Scene
from .clickable import OwnBoard
from .move import GameMove
from .position import GamePosition
from .states import change, in_part, own_words

_MOST_PARTS, _LINE, _GAP, _PAD = 12, 230, 16, 8


class Pieces(OwnBoard):
    """The parts of a `Split`, each on its own board. Moves change how many there are, so unlike
    those of a sum they are one panel."""

    MARKS_MANY = False

    def __init__(self, position: GamePosition, boards: Iterable[OwnBoard]) -> None:
        super().__init__(position)
        self.boards = list(islice(boards, _MOST_PARTS))
        self.clicked: int | None = None
        """The part that a move was clicked in, which may be any of some equal ones."""
        self.hidden = len(position.state.parts) - len(self.boards)

    def describe(self) -> str:
        parts = (
            f"in part {letter(at)}, {board.describe()}" for at, board in enumerate(self.boards)
        )
        return "; ".join(parts) or "nothing is left"

    def instructions(self) -> str:
        return next(filter(None, (board.instructions() for board in self.boards)), "")

    def is_abbreviated(self) -> bool:
        return self.hidden > 0 or any(board.is_abbreviated() for board in self.boards)

    def as_clicked(self, move: GameMove, clicks: Clicks) -> OwnBoard:
        board = copy(self)
        for place, inner in self._in_parts(move):
            ways = self.boards[place].clicks(inner)
            if clicks and any(self._placed(way[0], place) == clicks[0] for way in ways):
                board.clicked = place
        return board

    def words(self, move: GameMove) -> str:
        move_text = self.position.rules._settings.move_text
        moved = change(self.position.state, move.to)
        if move_text is None or moved is None or self.clicked not in moved.places:
            return str(move)
        return in_part(self.clicked, own_words(move_text, moved.part, moved.to))

    def find_clicks(self, moves: list[GameMove]) -> dict[GameMove, list[Clicks]]:
        return {
            move: [
                tuple(self._placed(spot, place) for spot in way)
                for place, inner in self._in_parts(move)
                for way in self.boards[place].clicks(inner)
            ]
            for move in moves
        }

    def paint(self, scene: Scene, moves: Sequence[GameMove], reveal: bool) -> None:
        places = self._in_parts(moves[0]) if moves else []
        marks = dict(sorted(places, key=lambda found: found[0] != self.clicked)[:1])
        scenes = [
            board.scene([marks[place]] if place in marks else [])
            for place, board in enumerate(self.boards)
        ]
        # A mark that fits must not move the parts from under the pointer.
        areas = [
            Rect.covering(pair) for pair in zip(self._areas, map(Scene.bounds, scenes), strict=True)
        ]
        for place, (dx, dy) in enumerate(_offsets(areas)):
            frame = areas[place].moved(dx, dy).grown(_PAD)
            scene.label("note", frame.x + 2, frame.y - 11, f"part {letter(place)}", 13, "start")
            scene.box("rim", frame, 8)
            scene.place(scenes[place], dx, dy)
        if self.hidden:
            scene.caption([("note", f"and {count_of(self.hidden, 'more part')}")])

    @cached_property
    def _areas(self) -> list[Rect]:
        return [
            board.room() if board.clickable else board.scene().bounds() for board in self.boards
        ]

    def _in_parts(self, move: GameMove) -> list[tuple[int, GameMove]]:
        """The move in each of the drawn parts that it can be made in."""
        moved = change(self.position.state, move.to)
        if moved is None:
            return []
        return [(place, GameMove(moved.to)) for place in moved.places if place < len(self.boards)]

    def _placed(self, spot: Spot, place: int) -> Spot:
        offset = _offsets(self._areas)[place]
        reach = tuple(rect.moved(*offset) for rect in spot.reach)
        return Spot(in_part(place, spot.name), spot.rect.moved(*offset), reach)


def _offsets(areas: Sequence[Rect]) -> list[Point]:
    """How far each area is moved, to stand in lines that a phone can show."""
    offsets = []
    x = top = bottom = 0.0
    for area in areas:
        width = max(area.width, 34) + 2 * _PAD
        if x and x + width > _LINE:
            x, top = 0, bottom + 2 * _PAD + 30
        offsets.append((x - area.x, top - area.y))
        x, bottom = x + width + _GAP, max(bottom, top + area.height)
    return offsets
