"""Pictures as they stand on a sheet: small, but with no text under 7 points."""

from collections.abc import Callable, Iterable
from functools import partial

from . import tikz
from .blocks import Block, Bullets, Picture
from .figure import Figure
from .scene import Label, Scene

# In points. The least text has a little to spare, since TeX's points are smaller than a PDF's.
_LEAST_TEXT, _PIXEL, _PAGE, _BESIDE_TEXT = 7.15, 0.51, (455, 620), 185


class Printed(Figure):
    """One that must shrink further to fit the page gets larger text in return."""

    def __init__(self, draw: Callable[[], Figure]) -> None:
        figure = draw()
        frame = figure._scene.frame()
        self._unit = min(_PIXEL, _PAGE[0] / frame.width, _PAGE[1] / frame.height)
        super().__init__(
            _with_text_of(_LEAST_TEXT / self._unit, figure._scene), figure._description
        )

    def _tikz(self) -> str:
        return tikz.render(self._scene, self._unit)

    def _is_narrow(self) -> bool:
        return self._scene.bounds().grown(2).width * self._unit <= _BESIDE_TEXT

    def _style(self) -> str:
        return f"{super()._style()};--printed:{self._scene.frame().width * self._unit:.1f}pt"


def printed(blocks: Iterable[Block]) -> list[Block]:
    def picture(block: Picture) -> Picture:
        return block._replace(draw=partial(Printed, block.draw))

    def converted(block: Block) -> Block:
        if isinstance(block, Bullets):
            return block._replace(pictures=list(map(picture, block.pictures)))
        return picture(block) if isinstance(block, Picture) else block

    return list(map(converted, blocks))


def _with_text_of(least: float, scene: Scene) -> Scene:
    larger = Scene()
    for shape in scene.shapes:
        if isinstance(shape, Label) and shape.size < least:
            x, y = shape.origin[0], shape.rect.centre[1]
            larger.label(shape.role, x, y, shape.text, round(least, 1), shape.anchor)
        else:
            larger.shapes.append(shape)
    return larger
