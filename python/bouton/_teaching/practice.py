"""One fresh exercise after another, until a topic is learnt."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NoReturn

from .._base.errors import InvalidPositionError
from .._base.inputs import whole
from .._base.public import public
from .._core.explain.explanation import Explanation
from .._render.blocks import Block, Paragraph
from .._render.document import Displayed
from .generate import seed_text
from .practice_session import PracticeSession
from .results import Grade
from .streak import Streak

if TYPE_CHECKING:
    from .._widget.exercise import ExerciseWidget


@public
class Practice(Displayed):
    """Exercises, one after another, until `goal` in a row are right at the first try.

    `make` gives an exercise from a seed, which is a whole number. No position comes twice while
    there are others. With a `seed` of its own, the practice is the same each time.

    >>> practice = Practice(lambda seed: exercise(Nim, seed, ask="nim_sum"), goal=2)
    >>> while not practice.is_mastered:
    ...     grade = practice.answer(nim_sum=practice.exercise.position.nim_sum)
    ...     _ = practice.next()
    >>> practice.streak, practice.attempts
    (2, 2)
    """

    def __init__(
        self, make: Callable[[int], Any], goal: int = 5, seed: int | str | None = None
    ) -> None:
        if whole(goal, "goal") == 0:
            raise InvalidPositionError("the goal must be at least 1")
        self._streak = Streak(make, whole(goal, "goal"), seed_text(seed))

    @property
    def goal(self) -> int:
        """How many in a row must be right."""
        return self._streak.goal

    @property
    def exercise(self) -> Any:
        """The `Exercise` or `TableExercise` to answer now."""
        return self._streak.exercise

    @property
    def streak(self) -> int:
        """How many in a row have been right at the first try."""
        return self._streak.progress.streak

    @property
    def attempts(self) -> int:
        """How many exercises have had their first try."""
        return self._streak.progress.attempts

    @property
    def is_mastered(self) -> bool:
        """Whether the streak has reached the goal. A later miss does not undo that."""
        return self._streak.progress.is_mastered

    def answer(self, **answers: object) -> Grade:
        """Mark all the parts at once, named as for the exercise's `grade`. The first try counts.

        It is no try yet if a part is blank or unread, and none is wrong.
        """
        grade: Grade = self.exercise.grade(**answers)
        self._streak.count(grade)
        self._streak.announce()
        return grade

    def next(self) -> Any:
        """Go on to a fresh exercise, and give it."""
        self._streak.go_on()
        self._streak.announce()
        return self.exercise

    def widget(self, *, scale: float = 1) -> ExerciseWidget:
        """The practice, to do by clicking. It names each slip, and offers the worked solution."""
        from .._widget.exercise import ExerciseWidget  # anywidget is slow to load.

        # A saved notebook should not change with the exercise that happened to come first.
        still = Explanation([Paragraph(self._streak.aim(), lead="Practice.")])
        return ExerciseWidget(self._session(), still, scale)

    def _session(self) -> PracticeSession:
        return PracticeSession(self._streak)

    def _blocks(self) -> list[Block]:
        names = ", ".join(f"{name}=…" for name in self.exercise.ask)
        how = Paragraph(f"Use its widget() to click, or call answer({names}).")
        return [Paragraph("", lead=self._streak.standing()), *self.exercise._blocks(), how]

    def __repr__(self) -> str:
        return repr(Explanation(self._blocks()))

    def __reduce__(self) -> NoReturn:
        raise TypeError("a Practice cannot be pickled; pickle its exercise")
