"""What the widgets share."""

import math
from numbers import Real
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from .._base.errors import InvalidPositionError
from .._base.inputs import wrong_type
from .._render.document import Displayed


def source(*names: str) -> str:
    """Files of this folder, end to end, since anywidget takes one script and one style sheet."""
    return "\n".join((Path(__file__).parent / name).read_text("utf-8") for name in names)


class Shell(anywidget.AnyWidget):
    _scale = traitlets.Float(1).tag(sync=True)

    def __init__(self, still: Displayed, scale: object) -> None:
        """`still` is shown where no widget can run, as in an exported notebook."""
        if isinstance(scale, bool) or not isinstance(scale, Real):
            raise wrong_type("scale", "a number", scale)
        if not 0 < float(scale) < math.inf:
            raise InvalidPositionError(f"scale is {scale}, but it must be more than 0")
        super().__init__(_scale=float(scale))
        self._still = still

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        bundle = super()._repr_mimebundle_(**options)
        if bundle is None:
            return None
        data, metadata = bundle
        still = {"text/html": self._still._repr_html_(), "text/latex": self._still._repr_latex_()}
        return data | still | {"text/plain": repr(self)}, metadata

    def __repr__(self) -> str:
        return repr(self._still)
