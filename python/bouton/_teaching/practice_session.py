"""Practice that is being done by clicking: the session of one exercise after another."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from .._base.errors import NimError
from .._base.limits import limits_of_now
from .._render import html
from .base_exercise import BaseExercise
from .results import Grade
from .streak import Streak


class PracticeSession:
    def __init__(self, streak: Streak) -> None:
        self.frame: dict[str, Any] = {}
        self.on_frame: Callable[[dict[str, Any]], None] = lambda frame: None
        self.say_why: Callable[[NimError], str] = str
        self._streak, self._name = streak, streak.name()
        self._limits = limits_of_now()
        self._turn = 0
        self._open()
        streak.watchers.add(self)
        self.refresh()

    @property
    def answers(self) -> dict[str, Any]:
        return self._form.answers

    def receive(self, request: dict[str, Any]) -> None:
        self._notice = ""
        try:
            with self._limits():
                self._act(request)
        except NimError as error:
            self._notice = f"That could not be worked out: {self.say_why(error)}."
        except KeyboardInterrupt:
            self._notice = "That was interrupted."
        except Exception as error:
            # Raised from a message, it would reach only the log, and the widget would seem dead.
            self._notice = f"The function that makes the exercises raised {error!r}."
        self._streak.announce()

    def _act(self, request: dict[str, Any]) -> None:
        action, is_tried = request.get("action"), self._streak.progress.first_try
        if action == "restore":
            self._restore(request)
        elif request.get("turn") != self._turn:
            pass  # It was meant for the exercise before.
        elif action == "next" and is_tried:
            self._streak.go_on()
        elif action == "again":
            self._streak.start_again()
        elif action == "solution":
            self._solution = html.render(self._exercise._working())
            self._streak.settle(is_right=False)
        else:
            self._inner.say_why = self.say_why
            self._inner.receive(request | {"turn": self._inner.frame["turn"]})

    def _open(self) -> None:
        self._exercise: BaseExercise = self._streak.exercise
        self._round = self._streak.progress.round
        self._form = self._exercise._form()
        self._form.mark = self._mark
        self._inner = self._exercise._session_for(self._form)
        self._solution = self._notice = ""
        self._turn += 1

    def _mark(self, answers: Mapping[str, object]) -> Grade | None:
        """A forgotten part should not cost the streak, nor should a half answer earn a hint."""
        if missing := [
            part.TITLE for name, part in self._form.parts.items() if name not in answers
        ]:
            self._notice = f"Answer every part before you check. Still to do: {', '.join(missing)}."
            return None
        grade = self._exercise._grade(answers)
        self._streak.count(grade)
        return grade

    def _restore(self, request: dict[str, Any]) -> None:
        """What has been done since the practice was made is newer than anything saved."""
        if self._streak.progress.attempts:
            return
        with suppress(TypeError, LookupError):  # Damaged work is dropped.
            is_the_same = self._streak.restore(request["answers"]["progress"])
            self._open()
            if is_the_same:
                self._inner.receive(request | {"answers": request["answers"]["given"]})

    def refresh(self) -> None:
        streak, progress = self._streak, self._streak.progress
        if self._exercise is not streak.exercise or self._round != progress.round:
            self._open()
        inner, news = self._inner.frame, self._news()
        work = inner["work"] | {
            "question": self._name,
            "answers": {"progress": streak.saved(), "given": inner["work"]["answers"]},
            "summary": f"{streak.standing()} Exercises tried: {progress.attempts}.",
        }
        self.frame = inner | {
            "version": self.frame.get("version", 0) + 1,
            "turn": self._turn,
            "work": work,
            "announcement": " ".join(filter(None, [inner["announcement"], *news])),
            "practice": {
                "standing": streak.standing(),
                "aim": "" if progress.is_mastered else streak.aim(),
                "share": 1 if progress.is_mastered else progress.streak / streak.goal,
                "news": news,
                "is_tried": bool(progress.first_try),
                "is_mastered": progress.is_mastered,
                "solution": self._solution,
            },
        }
        self.on_frame(self.frame)

    def _news(self) -> list[str]:
        """What stands under the feedback."""
        progress, grade = self._streak.progress, self._form.grade
        if self._notice:
            return [self._notice]
        slips = dict.fromkeys(grade.slips.values()) if grade is not None else {}
        news = [f"Likely slip: {slip}." for slip in slips]
        if progress.first_try == "right":
            news.append(f"Right at the first try. {self._streak.standing()}")
        elif progress.first_try and grade:
            news.append("That is right now, but only the first try counts for the streak.")
        elif progress.first_try:
            news.append("The streak starts again from 0. You may still finish this one.")
        elif grade is not None:
            news.append("That try does not count, since it could not be read.")
        return news
