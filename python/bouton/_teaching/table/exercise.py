from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

from ..._base.errors import InvalidPositionError
from ..._base.inputs import whole
from ..._base.public import public
from ..._base.text import cut, number
from ..._core.base_position import BasePosition
from ..._core.explain.explanation import Explanation
from ..._render.blocks import Block, Heading, Paragraph, Picture
from ..base_exercise import BaseExercise, parts_asked
from ..form import Form
from ..part import Part
from ..results import Grade, Reading
from . import working
from .parts import TABLE_PARTS
from .session import TableSession
from .solved import SolvedTable

_LONGEST = 100


@public
class TableExercise(BaseExercise):
    """A question on the heaps 0 to n − 1 of a heap game, or of a `Game` of whole numbers.

    `ask` names its parts: "values", "p_positions" and "period". The period is its length, and needs
    a heap game with a proved one. All else is as for an `Exercise`.

    >>> table = TableExercise(SubtractionGame([1, 3, 4]), 8, ask=("values", "period"))
    >>> table.grade(values="0 1 0 1 2 3 2 0", period=14)
    Score: 50%
    Grundy values: right.
    Period length: not right. The values repeat sooner than that.
    """

    rules: Any
    n: int
    _table: SolvedTable

    def __init__(
        self,
        rules: Any,
        n: int,
        ask: Iterable[str] | str = "values",
        points: float = 1,
        text: str = "",
        *,
        math: bool = False,
    ) -> None:
        self._set(rules=rules, n=whole(n, "n"))
        if not 0 < self.n <= _LONGEST:
            raise InvalidPositionError(f"n is {number(self.n)}, but it must be 1 to {_LONGEST}")
        self._set_question(parts_asked(ask, TABLE_PARTS), points, text, math)
        self._set(_table=SolvedTable(rules, self.n))
        for part in self._parts().values():
            if reason := part.why_not():
                raise InvalidPositionError(f"{cut(repr(rules), 60)} {reason}")
            part.key()  # A period that is not proved is refused now, and not when it is marked.

    def read(
        self, values: object = None, p_positions: object = None, period: object = None
    ) -> Reading:
        """How `grade` would understand each answer. It does not say whether any is right."""
        return self._read({"values": values, "p_positions": p_positions, "period": period})

    def grade(
        self, values: object = None, p_positions: object = None, period: object = None
    ) -> Grade:
        """Mark the parts that were asked. A list of numbers may be given as a list or as text."""
        return self._grade({"values": values, "p_positions": p_positions, "period": period})

    def check(
        self, values: object = None, p_positions: object = None, period: object = None
    ) -> None:
        """As `grade`, but raises `AssertionError` with the feedback unless all is right."""
        if not (grade := self.grade(values, p_positions, period)):
            raise AssertionError(grade.feedback)

    def _arguments(self) -> tuple[object, ...]:
        return self.rules, self.n

    def _parts(self) -> Mapping[str, Part[Any]]:
        return {name: TABLE_PARTS[name](self._table) for name in self.ask}

    def _solution(self) -> Explanation:
        name = self._example()._name()
        opening: list[Block] = [Heading(name, level=1), Paragraph(self._rules().text)]
        return Explanation(opening, *working.steps(self._table, self.ask))

    def _example(self) -> BasePosition[Any]:
        return self._table.game.at(0)

    def _setting(self) -> list[Block]:
        return [Picture(partial(working.empty_boxes, self._table))]

    def _description(self) -> str:
        return f"The table has {self._table.extent()}."

    def _session_for(self, form: Form) -> TableSession:
        return TableSession(self._table, form)
