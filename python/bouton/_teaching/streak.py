"""The rules of practice: which try counts, and which exercise comes next."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import asdict, dataclass, field
from typing import Any, Protocol
from weakref import WeakSet

from .._core.recipes.dice import Dice
from .base_exercise import BaseExercise
from .results import Grade
from .topic import Topic, fingerprint

_SEEDS = 2**31


class Watcher(Protocol):
    def refresh(self) -> None: ...


@dataclass
class Progress:
    """Browsers have stored these fields, so each keeps its name, and a new one needs a default."""

    dice: str
    """The seed from which the seeds of the exercises are drawn."""
    round: int = 0
    seed: int = 0
    """That of the present exercise."""
    seen: list[str] = field(default_factory=list)
    """The fingerprints of the exercises so far, with the present one last."""
    first_try: str = ""
    """At the present exercise: "right", "wrong", or nothing yet."""
    streak: int = 0
    attempts: int = 0
    is_mastered: bool = False


class Streak:
    exercise: BaseExercise

    def __init__(self, make: Callable[[int], Any], goal: int, seed: str) -> None:
        self.goal, self.progress = goal, Progress(seed)
        self.watchers: WeakSet[Watcher] = WeakSet()
        self._topic = Topic(make, "make")
        self.go_on()

    def count(self, grade: Grade) -> None:
        # Feedback on a wrong part helps the next try, so it counts even if another is blank.
        if grade or "wrong" in grade.parts.values():
            self.settle(is_right=bool(grade))

    def settle(self, is_right: bool) -> None:
        progress = self.progress
        if not progress.first_try:
            progress.first_try = "right" if is_right else "wrong"
            progress.attempts += 1
            progress.streak = progress.streak + 1 if is_right else 0
            progress.is_mastered |= progress.streak >= self.goal

    def go_on(self) -> None:
        progress = self.progress
        seeds, seen = self._seeds(progress.round + 1), progress.seen
        if (found := self._topic.fresh(seeds, set(seen))) is None:
            # All have come, so they come again, but not the same one twice running.
            found = self._topic.fresh(seeds, seen[-1:]) or (progress.seed, self.exercise)
            seen = []
        progress.seed, self.exercise = found
        progress.seen = [*seen, fingerprint(self.exercise)]
        progress.round += 1
        progress.first_try = ""

    def start_again(self) -> None:
        self.go_on()
        self.progress.streak = self.progress.attempts = 0
        self.progress.is_mastered = False

    def announce(self) -> None:
        for watcher in list(self.watchers):
            watcher.refresh()

    def _seeds(self, round: int) -> Iterator[int]:
        dice = Dice(f"practice {self.progress.dice} {round}")
        while True:
            yield dice.between(0, _SEEDS - 1)

    def aim(self) -> str:
        return f"Get {self.goal} in a row right at the first try."

    def standing(self) -> str:
        streak = self.progress.streak
        if self.progress.is_mastered:
            return f"Mastered! Streak: {streak}."
        return f"Streak: {streak} of {self.goal}."

    # A browser keeps the progress from one visit to the next.

    def name(self) -> str:
        """Tells this practice from others, whichever exercise it has come to."""
        first = self._topic.made(0)
        return " ".join(["practice", str(self.goal), *first.ask, fingerprint(first)])

    def saved(self) -> dict[str, Any]:
        return asdict(self.progress)

    def restore(self, saved: Mapping[str, Any]) -> bool:
        """Whether the exercise is still the one that was saved. The streak is kept in any case."""
        progress, usual = Progress(**saved), self.saved()
        if any(type(value) is not type(usual[name]) for name, value in saved.items()):
            raise TypeError("this is no saved practice")
        self.exercise, self.progress = self._topic.made(progress.seed), progress
        if [fingerprint(self.exercise)] == progress.seen[-1:]:
            return True
        self.go_on()
        return False
