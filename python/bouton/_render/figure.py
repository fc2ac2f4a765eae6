"""A finished picture: a scene, which SVG and TikZ render."""

from __future__ import annotations

import base64
import math
import os

from .._base.extras import missing
from .._base.pickling import PickledAsCall
from .._base.public import public
from . import svg, tikz
from .latex_text import warning_of_unprintable
from .scene import Label, Scene


@public
class Figure(PickledAsCall):
    """A picture. It shows in a notebook, and exports as SVG, PNG, PDF or TikZ.

    >>> Nim([3, 4]).draw().to_svg().startswith("<svg")
    True
    """

    def __init__(self, scene: Scene, description: str) -> None:
        """Not for direct use."""
        self._scene, self._description = scene, description

    def to_svg(self) -> str:
        """A complete SVG image, with its own background and a description for screen readers."""

        return svg.render(self._scene, self._description)

    def to_tikz(self) -> str:
        """A `tikzpicture` no wider than a line of text, for a document that loads tikz."""
        with warning_of_unprintable("Save the picture as SVG, PNG or PDF"):
            return self._tikz()

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the picture to a file whose name ends in .svg, .png, .pdf, .tex or .tikz.

        PNG and PDF need the extra `images`, which installs vl-convert-python.
        """
        ending = os.path.splitext(path)[1].lower()
        if ending in (".png", ".pdf"):
            content = self._converted(ending)
        elif ending in (".svg", ".tex", ".tikz"):
            content = (self.to_svg() if ending == ".svg" else self.to_tikz()).encode()
        else:
            raise ValueError(
                f"cannot save {os.fspath(path)!r}: end its name in .svg, .png, .pdf, .tex or .tikz"
            )
        with open(path, "wb") as file:
            file.write(content)

    def _converted(self, ending: str) -> bytes:
        try:
            import vl_convert
        except ImportError as error:
            raise missing(f"saving as {ending}, unlike .svg,", "vl-convert-python") from error
        if ending == ".pdf":
            return vl_convert.svg_to_pdf(self.to_svg())
        return vl_convert.svg_to_png(self.to_svg(), ppi=216)  # Three dots to a unit.

    def _tikz(self) -> str:
        return tikz.render(self._scene, tikz.unit_for(self._scene))

    def _is_narrow(self) -> bool:
        """Whether it fits beside its text on a sheet."""
        return False

    def _data_uri(self) -> str:
        return f"data:image/svg+xml;base64,{base64.b64encode(self.to_svg().encode()).decode()}"

    def _image(self) -> str:
        """An untrusted notebook drops SVG, inline or not, but keeps this."""
        frame = self._scene.frame()
        return (
            f'<img src="{self._data_uri()}" alt="{svg.escape(self._description)}" '
            f'width="{round(frame.width)}" height="{round(frame.height)}" style="{self._style()}">'
        )

    def _style(self) -> str:
        """It grows with the text around it, and shrinks until its own text is 12 pixels high."""
        width = self._scene.frame().width
        sizes = [shape.size for shape in self._scene.shapes if isinstance(shape, Label)]
        least = math.ceil(width * 12 / min(sizes, default=12))
        return f"width:{round(width) / 14:.1f}em;min-width:{least}px;max-width:100%;height:auto"

    def _repr_mimebundle_(self, include: object = None, exclude: object = None) -> dict[str, str]:
        # With an SVG among these, nbconvert would need Inkscape to make a PDF.
        return {
            "text/html": self._image(),
            "text/latex": f"{tikz.LOAD}\\begin{{center}}\n{self._tikz()}\\end{{center}}",
            "text/plain": repr(self),
        }

    def __repr__(self) -> str:
        return self._description
