"""The game tree of a value, with Left's moves going down to the left and Right's to the right."""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import zip_longest

from .._native import Value
from .._render.figure import Figure
from .._render.scene import Rect, Scene, text_width

_MOST_BOXES, _MOST_ROWS, _MOST_OPTIONS, _LONGEST_LABEL = 40, 8, 6, 20
_ROW, _HEIGHT, _GAP, _SLANT = 58, 26, 8, 26


@dataclass
class _Node:
    value: Value | None
    """`None` stands for the options that are left out of a long list."""
    left: list[_Node] = field(default_factory=list)
    right: list[_Node] = field(default_factory=list)
    offset: float = 0
    """How far it stands to the right of its parent."""

    @property
    def label(self) -> str:
        return "…" if self.value is None else self.value.text(_LONGEST_LABEL)

    @property
    def width(self) -> float:
        return max(_HEIGHT, text_width(self.label) + 12)

    @property
    def is_unfinished(self) -> bool:
        return not (self.left or self.right) and (self.value is None or self.value.birthday() > 0)


def draw_tree(value: Value) -> Figure:
    root, scene = _grown(value), Scene()
    _lay_out(root)
    nodes = _draw(scene, root, 0, 0)
    notes = [
        ("left-text", "Left's moves go down to the left."),
        ("right-text", "Right's moves are dashed."),
    ]
    if any(node.is_unfinished for node in nodes):
        notes.append(("note", "A dashed box has more moves."))
    scene.caption(notes)
    lines = dict.fromkeys(_in_words(node) for node in nodes if node.left or node.right)
    return Figure(scene, "\n".join([f"The game tree of {value.text(60)}", *lines]))


def _grown(value: Value) -> _Node:
    """The tree gains whole rows, for as long as it stays small."""
    root = _Node(value)
    row, boxes = [root], 1
    for _ in range(_MOST_ROWS - 1):
        options = [(_options(node, True), _options(node, False)) for node in row]
        next_row = [option for left, right in options for option in left + right]
        boxes += len(next_row)
        if boxes > _MOST_BOXES:
            break
        for node, (left, right) in zip(row, options, strict=True):
            node.left, node.right = left, right
        row = next_row
    return root


def _options(node: _Node, is_left: bool) -> list[_Node]:
    values = [] if node.value is None else node.value.options(is_left, _MOST_OPTIONS + 1)
    if len(values) > _MOST_OPTIONS:
        return [*map(_Node, values[: _MOST_OPTIONS - 1]), _Node(None)]
    return [*map(_Node, values)]


def _lay_out(node: _Node) -> list[tuple[float, float]]:
    """Packs the subtrees side by side. It gives the two ends of each row, measured from `node`."""
    rows: list[tuple[float, float]] = []
    for option in node.left + node.right:
        its_rows = _lay_out(option)
        clearances = (ours[1] - its[0] + _GAP for ours, its in zip(rows, its_rows, strict=False))
        option.offset = max(clearances, default=0)
        if node.left and node.right and option is node.right[0]:
            option.offset = max(option.offset, node.left[-1].offset + 2 * _SLANT)
        moved = [(start + option.offset, end + option.offset) for start, end in its_rows]
        rows = [((ours or its)[0], (its or ours)[1]) for ours, its in zip_longest(rows, moved)]
    # The node stands between the two players' options, so that every move slants its own way.
    if node.left and node.right:
        middle = (node.left[-1].offset + node.right[0].offset) / 2
    else:
        middle = node.left[-1].offset + _SLANT if node.left else -_SLANT
    for option in node.left + node.right:
        option.offset -= middle
    return [
        (-node.width / 2, node.width / 2),
        *((start - middle, end - middle) for start, end in rows),
    ]


def _draw(scene: Scene, node: _Node, x: float, y: float) -> list[_Node]:
    """It gives the nodes that it has drawn."""
    drawn = [node]
    for role, options in ("left", node.left), ("right", node.right):
        for option in options:
            scene.path(role, [(x, y + _HEIGHT / 2), (x + option.offset, y + _ROW - _HEIGHT / 2)])
            drawn += _draw(scene, option, x + option.offset, y + _ROW)
    scene.box("ghost" if node.is_unfinished else "N", Rect.around(x, y, node.width, _HEIGHT), 8)
    scene.label("text", x, y, node.label)
    return drawn


def _in_words(node: _Node) -> str:
    def moves(player: str, options: list[_Node]) -> str:
        labels = " or ".join(option.label for option in options)
        return f"{player} can move to {labels}" if options else f"{player} cannot move"

    return f"From {node.label}, {moves('Left', node.left)}, and {moves('Right', node.right)}."
