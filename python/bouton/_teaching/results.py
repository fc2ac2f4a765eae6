"""What an exercise says of a student's answers."""

from collections.abc import Mapping
from typing import Any

from .._base.immutable import Immutable
from .._base.public import public
from .._render.blocks import Block, Bullets, Paragraph
from .._render.document import Displayed

TO_LOOK_AT = "bouton"
"""The key, in the metadata of a cell's result, of the answers that a person should look at."""


@public
class Grade(Immutable, Displayed):
    """A `score` from 0 to 1, with `feedback` on each part. It is true when all is right.

    `unread` names the parts that could not be read. They score 0 until a person looks.

    >>> grade = Exercise(Nim([1, 2])).grade(outcome="N", move="hmm")
    >>> grade.score, grade.unread
    (0.5, ('move',))
    """

    score: float
    feedback: str
    unread: tuple[str, ...]
    _to_look_at: dict[str, str]
    """The text of each unread answer, and an empty one for each blank."""
    _parts: dict[str, str]
    _slips: dict[str, str]

    def __init__(
        self,
        score: float,
        feedback: str,
        unread: tuple[str, ...] = (),
        parts: Mapping[str, str] | None = None,
        slips: Mapping[str, str] | None = None,
    ) -> None:
        """Not for direct use."""
        self._set(score=score, feedback=feedback, unread=unread, _to_look_at={})
        self._set(_parts=dict(parts or {}), _slips=dict(slips or {}))

    @property
    def parts(self) -> dict[str, str]:
        """Whether each part is "right", "wrong", "unread" or "blank"."""
        return dict(self._parts)

    @property
    def slips(self) -> dict[str, str]:
        """The name of the likely slip in each wrong part, where one is known.

        >>> Exercise(Nim([3, 5]), "nim_sum").grade(nim_sum=8).slips
        {'nim_sum': 'added with carrying'}
        """
        return dict(self._slips)

    def to_nbgrader(self, points: float) -> None:
        """In a notebook, print the feedback and make this share of `points` the cell's result.

        nbgrader reads the marks from a result's text, and gives full marks if there is none. So
        this goes past IPython's display settings, which a student may have changed. The result
        also holds the unread and blank answers, for the command `bouton unread` to list.
        """
        from IPython.core.getipython import get_ipython

        print(self.feedback)
        shell: Any = get_ipython()
        hook = shell.displayhook
        hook.start_displayhook()
        hook.write_output_prompt()
        marks = {"text/plain": repr(float(self.score * points))}
        hook.write_format_data(marks, {TO_LOOK_AT: self._to_look_at})
        hook.finish_displayhook()

    def __bool__(self) -> bool:
        return self.score == 1

    def __reduce__(self) -> tuple[Any, ...]:
        return Grade, (self.score, self.feedback, self.unread, self._parts, self._slips)

    def _heading(self) -> str:
        score = f"Score: {self.score:.0%}"
        return f"{score}, without what could not be read" if self.unread else score

    def __repr__(self) -> str:
        return f"{self._heading()}\n{self.feedback}"

    def _blocks(self) -> list[Block]:
        return [Paragraph("", lead=self._heading()), Bullets(self.feedback.splitlines())]


@public
class Reading(Immutable, Displayed):
    """How each answer is understood, and nothing on its being right.

    It is true when no answer is `unread`. `blank` names the parts that have no answer yet.

    >>> Exercise(Nim([3, 4])).read(outcome="I win", move="4 -> 3")
    Outcome: unread: 'I win' is not one outcome; answer P or N.
    Move: read as take 1 from heap B.
    """

    unread: tuple[str, ...]
    blank: tuple[str, ...]
    _lines: tuple[str, ...]

    def __init__(
        self, lines: tuple[str, ...], unread: tuple[str, ...], blank: tuple[str, ...]
    ) -> None:
        """Not for direct use."""
        self._set(_lines=lines, unread=unread, blank=blank)

    def __bool__(self) -> bool:
        return not self.unread

    def __reduce__(self) -> tuple[Any, ...]:
        return Reading, (self._lines, self.unread, self.blank)

    def __repr__(self) -> str:
        return "\n".join(self._lines)

    def _blocks(self) -> list[Block]:
        return [Bullets(self._lines)]
