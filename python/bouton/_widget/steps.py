import traitlets

from .._render.document import Displayed
from .shell import Shell, source


class StepsWidget(Shell):
    """A worked solution, one step at a time. Once it is shown, it needs no kernel."""

    _esm = source("shell.js", "steps.js")
    _css = source("shell.css", "steps.css")
    _steps = traitlets.List(traitlets.Unicode()).tag(sync=True)

    def __init__(self, steps: list[str], whole: Displayed, scale: float) -> None:
        super().__init__(whole, scale)
        self._steps = steps
