"""A finished picture: a scene, which SVG and TikZ render."""

from __future__ import annotations

import base64
import os

from .._base.pickling import PickledAsCall
from .._base.public import public
from . import svg, tikz
from .scene import Scene


@public
class Figure(PickledAsCall):
    """A picture. It shows in a notebook, and exports as SVG or TikZ."""

    def __init__(self, scene: Scene, description: str) -> None:
        """Not for direct use."""
        self._scene, self._description = scene, description

    def to_svg(self) -> str:
        """A complete SVG image, with its own background and a description for screen readers."""

        return svg.render(self._scene, self._description)

    def to_tikz(self) -> str:
        """A `tikzpicture` no wider than a line of text, for a document that loads tikz."""
        return self._tikz()

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the picture to a file whose name ends in .svg, or in .tex or .tikz."""
        formats = {".svg": self.to_svg, ".tex": self.to_tikz, ".tikz": self.to_tikz}
        render = formats.get(os.path.splitext(path)[1].lower())
        if render is None:
            raise ValueError(
                f"cannot save {os.fspath(path)!r}: end its name in .svg, .tex or .tikz"
            )
        content = render()
        with open(path, "w", encoding="utf-8") as file:
            file.write(content)

    def _tikz(self, scale: float = 1) -> str:

        return tikz.render(self._scene, scale)

    def _data_uri(self) -> str:
        return f"data:image/svg+xml;base64,{base64.b64encode(self.to_svg().encode()).decode()}"

    def _image(self, scale: float = 1) -> str:
        """An untrusted notebook drops SVG, inline or not, but keeps this."""

        width = round(self._scene.frame().width * scale)
        style = "max-width:100%;height:auto"
        return (
            f'<img src="{self._data_uri()}" alt="{svg.escape(self._description)}" width="{width}" '
            f'style="{style}">'
        )

    def _repr_mimebundle_(self, include: object = None, exclude: object = None) -> dict[str, str]:
        return {
            "text/html": self._image(),
            "image/svg+xml": self.to_svg(),
            "text/plain": repr(self),
        }

    def __repr__(self) -> str:
        return self._description
