"""What the site's page to play on asks of Python. Questions and answers are JSON."""

import json
import re
import warnings
from typing import Any

from ._base.errors import LimitError, NimError
from ._base.limits import limits
from ._base.text import capitalised, cut
from ._base.warnings import SkippedTitleWarning
from ._core.play.choosing import Session
from ._core.play.match import Match
from ._core.play.session import MatchSession
from ._core.position import Position
from ._games.catalog import GAMES, parse
from ._native import abbreviate
from ._teaching.exercise import Exercise
from ._teaching.generate import exercise

_POSITIONS = 1_000_000
"""A phone has less memory than the usual limit needs."""


class Page:
    def __init__(self) -> None:
        self._session: Session | None = None

    def answer(self, text: str) -> str:
        question = json.loads(text)
        action = {"open": self._open, "make up": _make_up, "request": self._pass_on}
        with limits(positions=_POSITIONS), warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            try:
                answer = action[question["action"]](question)
            except NimError as error:
                opening = "This is out of reach" if isinstance(error, LimitError) else "Sorry"
                answer = {"fault": f"{opening}: {_say_why(error)}."}
        for warning in caught:
            if warning.category is SkippedTitleWarning:
                answer["note"] = capitalised(str(warning.message))
        return json.dumps(answer)

    def _open(self, settings: dict[str, Any]) -> dict[str, Any]:
        position, mode = _position(settings), settings["mode"]
        if mode == "steps":
            steps = [step.to_html() for step in position.explain().steps()]
            return {"widget": "steps", "values": {"_steps": steps}, "misere": position.misere}
        if mode == "exercise":
            ask = (settings["ask"] or "outcome,move").replace("-", "_").split(",")
            self._session = Exercise(position, ask)._session()
        else:
            opponent = "human" if mode == "friend" else "perfect"
            self._session = MatchSession(Match(position, opponent, you_start=mode != "second"))
        self._session.say_why = _say_why
        widget = "exercise" if mode == "exercise" else "board"
        return {
            "widget": widget,
            "values": {"_frame": self._session.frame},
            "misere": position.misere,
        }

    def _pass_on(self, question: dict[str, Any]) -> dict[str, Any]:
        assert self._session is not None
        self._session.receive(question["request"])
        return {"values": {"_frame": self._session.frame}}


def _say_why(error: NimError) -> str:
    """The reason alone, since a visitor has no Python in which to follow any advice."""
    return cut(abbreviate(error._reason), 600)


def _position(settings: dict[str, Any]) -> Position[Any]:
    # A board's own title has "k = 2", so that is how people type it.
    text = re.sub(" *= *", "=", settings["position"])
    return parse(settings["game"], text, settings["misere"])


def _make_up(settings: dict[str, Any]) -> dict[str, Any]:
    """A position with the same rules. Against the computer, it is one that the visitor can win."""
    try:
        model: Any = _position(settings)
    except NimError:
        model = _position(settings | {"position": settings["example"]})
    game = type(model) if GAMES[settings["game"]].rules is None else model.rules
    options = settings["sizes"] | ({"misere": True} if settings["misere"] else {})
    outcome = {"computer": "N", "second": "P"}.get(settings["mode"])
    position = exercise(game, outcome=outcome, **options).position
    # On the page the checkbox says that play is misère, so the text must not.
    return {"position": position._native.with_misere(False).text()}
