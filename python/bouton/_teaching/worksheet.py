from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from .._base.errors import InvalidPositionError
from .._base.extras import missing
from .._base.inputs import flag, wrong_type
from .._base.progress import gathered
from .._base.public import public
from .._render.blocks import Block, Heading, Paragraph
from .._render.document import Displayed
from . import paper
from .base_exercise import BaseExercise
from .own_text import checked_text
from .question import Question

if TYPE_CHECKING:
    from nbformat import NotebookNode

_MOST = 1000
_LINES_FOR_A_PROOF = 8


@public
class Worksheet(Displayed):
    """Exercises and open questions under a title: the sheet or, with `key=True`, its key.

    >>> sheet = Worksheet([Exercise(Nim([3, 4, 5]))], title="Week 1")
    >>> "take 2 from heap A" in sheet.to_html(), "take 2 from heap A" in sheet.to_html(key=True)
    (False, True)
    """

    exercises: tuple[Any, ...]
    """Each is an `Exercise`, a `TableExercise` or a `Question`."""
    title: str

    def __init__(
        self, exercises: Iterable[BaseExercise | Question], title: str = "Worksheet"
    ) -> None:
        if not isinstance(exercises, Iterable):
            raise wrong_type("exercises", "a list of exercises", exercises)
        self.title = checked_text(title, "title")
        self.exercises = tuple(gathered(exercises, _MOST, "exercises"))
        if not 0 < len(self.exercises) <= _MOST:
            raise InvalidPositionError(f"a worksheet needs from 1 to {_MOST:,} exercises")
        for item in self.exercises:
            if not isinstance(item, BaseExercise | Question):
                wanted = "an Exercise, such as Exercise(position), or a Question"
                raise wrong_type("each exercise", wanted, item)

    def __reduce__(self) -> tuple[Any, ...]:
        return Worksheet, (self.exercises, self.title)

    def to_latex(self, key: bool = False) -> str:
        """A complete document for pdflatex."""
        return paper.to_latex([self._sheet(key)])

    def to_html(self, key: bool = False) -> str:
        """A complete page to print, with its pictures inside."""
        return paper.to_html([self._sheet(key)], self._title(key))

    def to_notebook(self, key: bool = False) -> NotebookNode:
        """An nbformat notebook. The key is the source that nbgrader generates and marks from."""
        try:
            from .notebook import notebook
        except ImportError as error:
            raise missing("to_notebook", "nbformat") from error
        questions = ((self._heading(index), item) for index, item in enumerate(self.exercises))
        return notebook([Heading(self.title, level=0), self._total()], questions, flag(key, "key"))

    def _title(self, key: bool) -> str:
        return f"{self.title} (key)" if flag(key, "key") else self.title

    def _total(self, *notes: str) -> Paragraph:
        points = _points(sum(item.points for item in self.exercises))
        return Paragraph(" ".join([f"{points} in all.", *notes]))

    def _opening(self) -> Paragraph:
        exercises = (item for item in self.exercises if isinstance(item, BaseExercise))
        return self._total(*dict.fromkeys(note for item in exercises for note in item._notes()))

    def _heading(self, index: int) -> Heading:
        return Heading(f"Exercise {index + 1} ({_points(self.exercises[index].points)})", level=1)

    def _sheet(self, key: bool, student: str | None = None) -> paper.Sheet:
        student = student or ("" if key else None)
        has_formulas = any(item.math for item in self.exercises)
        opening, sections = self._opening(), self._sections(key)
        return paper.Sheet(self._title(key), student, [opening], sections, has_formulas)

    def _sections(self, key: bool) -> Iterator[paper.Section]:
        for index, item in enumerate(self.exercises):
            name, question = f"Exercise {index + 1}", [self._heading(index), *item._on_a_sheet()]
            if key:
                answer, working = item._key_blocks()
                yield paper.Section(name, [*question, Heading("Answer"), *answer], working, 0)
            else:
                room = _LINES_FOR_A_PROOF if isinstance(item, Question) else 1 + len(item.ask)
                yield paper.Section(name, question, [], room)

    def _blocks(self) -> list[Block]:
        questions = (block for section in self._sections(key=False) for block in section.together)
        return [Heading(self.title, level=0), self._opening(), *questions]

    def __repr__(self) -> str:
        return f"Worksheet({list(self.exercises)!r}, title={self.title!r})"


def _points(points: float) -> str:
    return "1 point" if points == 1 else f"{points:g} points"
