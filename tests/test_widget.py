"""The widget's side in Python. test_browser.py clicks on the real thing."""

import subprocess
import sys

from bouton import Game, MooreNim, Nim, TurningTurtles
from bouton._core.declaration import board_of


def send(widget, action, value=None, version=None):
    widget._session.receive(
        {"action": action, "value": value, "version": version or widget._frame["version"]}
    )


def test_exactly_the_legal_moves_can_be_made(position):
    board = board_of(position)
    made, unfinished = set(board.unclickable_moves()), [()]
    while unfinished:
        clicks = unfinished.pop()
        offer = board.offer(clicks)
        assert offer.move is not None or offer.spots or not clicks, "a dead end"
        made |= {offer.move} - {None}
        unfinished += [(*clicks, spot) for spot in offer.spots]
    assert made == set(position.moves())


def test_a_stale_click_changes_nothing():
    widget = Nim([5, 6, 7]).widget()
    version = widget._frame["version"]
    for _ in range(2):
        send(widget, "click", "counter 3 of heap A", version)
    assert len(widget.match.history) == 2
    assert widget._frame["last"]["text"] == f"The computer played: {widget.match.history[1]}."


def test_a_move_is_built_cancelled_and_confirmed():
    widget = MooreNim([2, 2, 2], k=2).widget(opponent="human")
    send(widget, "click", "counter 1 of heap A")
    send(widget, "cancel")
    send(widget, "confirm")
    assert widget.match.history == ()
    send(widget, "click", "counter 2 of heap B")
    send(widget, "confirm")
    assert widget.match.position == MooreNim([2, 1, 2], k=2)


def test_the_controls():
    start = TurningTurtles("THH")
    widget = start.widget()
    assert widget._frame["secret"] == ""
    send(widget, "reveal")
    assert widget._frame["secret"] == "nim-sum 1: an N-position"
    send(widget, "hint")
    assert widget._frame["message"] == "This wins: turn coins 3 and 2."
    widget.match.play("turn coins 3 and 2")
    assert widget._frame["status"] == "You win!"
    send(widget, "restart")
    assert widget.match.position == start


def test_a_large_heap_gets_a_text_box():
    widget = Nim([10**20]).widget()
    assert widget._frame["example"] == "take 1 from heap A"
    send(widget, "type", "take 0 from heap A")
    assert "at least one" in widget._frame["message"]
    send(widget, "type", "take all from heap A")
    assert widget.match.winner == "you"


def test_an_error_in_the_rules_is_shown():
    widget = Game(lambda n: [n - 1 // n])(1).widget()
    send(widget, "choose", 0)
    assert "ZeroDivisionError" in widget._frame["message"]
    assert widget.match.history == ()


def test_a_game_is_played_with_no_widget():
    program = """
import sys
from bouton import Match, Nim
from bouton._core.play.session import MatchSession
session, frames = MatchSession(Match(Nim([2]))), []
session.on_frame = frames.append
session.receive({"action": "click", "value": "counter 1 of heap A", "version": 1})
print(frames[-1]["status"], "anywidget" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "You win! False\n"
