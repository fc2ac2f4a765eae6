"""The widget's side in Python. test_browser.py clicks on the real thing."""

import re
import subprocess
import sys
from collections import Counter

import bouton as b
import pytest
from bouton import Game, MooreNim, Nim, TurningTurtles
from bouton._core.boards.board import board_of
from bouton._core.play.selection import Selection
from bouton._render.style import VIOLET

KAYLES = b.OctalGame("kayles")


def send(widget, action, value=None, **more):
    widget._session.receive(
        {"action": action, "value": value, "turn": widget._frame["turn"]} | more
    )


def click(widget, *spots):
    for spot in spots:
        send(widget, "click", spot)


def without_trace(svg):
    return re.sub(f"<g [^>]*{VIOLET}.*?</g>", "", svg)


def labels(widget):
    """The words on the board, from left to right."""
    found = re.findall(r'<text x="([-\d.]+)"[^>]*>([^<]*)', widget._frame["panels"][0]["svg"])
    return [text for _, text in sorted(found, key=lambda label: float(label[0]))]


def test_exactly_the_legal_moves_can_be_made(position):
    board = board_of(position).in_play()
    made = set(board.unclickable_moves())
    unfinished = [Selection(board, panel) for panel in range(len(board.panels()))]
    seen = set()
    while unfinished:
        selection = unfinished.pop()
        # Coins may be clicked in any order, and there are too many orders to try.
        clicks = frozenset(Counter(selection.clicks).items())
        if (state := (selection.panel, clicks, selection.move)) in seen:
            continue
        seen.add(state)
        spots = selection.spots(selection.panel)
        assert selection.move is not None or spots or not selection.clicks, "a dead end"
        made |= {selection.move} - {None}
        unfinished += [
            Selection(board, selection.panel, (*selection.clicks, spot)) for spot in spots
        ]
    assert made == set(position.moves())


def test_a_stale_click_changes_nothing():
    widget = Nim([5, 6, 7]).widget()
    turn = widget._frame["turn"]
    for _ in range(2):
        send(widget, "click", "counter 3 of heap A", turn=turn)
    assert "not played" not in widget._frame["message"], "it was played, the first time"
    send(widget, "click", "counter 2 of heap A", turn=turn)
    assert len(widget.match.history) == 2
    assert "not played" in widget._frame["message"]
    assert widget._frame["last"] == [
        "You played: take 3 from heap A.",
        f"The computer played: {widget.match.history[1]}.",
    ]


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
    assert widget._frame["hint"] == "This wins: turn coins 3 and 2."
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
session.receive({"action": "click", "value": "counter 1 of heap A", "turn": 1})
print(frames[-1]["status"], "anywidget" in sys.modules)
"""
    assert (
        subprocess.check_output([sys.executable, "-c", program], encoding="utf-8")
        == "You win! False\n"
    )


@pytest.mark.parametrize(
    ("position", "spots", "heaps"),
    [
        (KAYLES([10]), ["counter 9 of heap A"], ["B: 8", "A"]),
        (KAYLES([10]), ["counter 2 of heap A"], ["A", "B: 8"]),
        (KAYLES([10]), ["counter 8 of heap A", "counter 7 of heap A"], ["B: 6", "A: 2"]),
        (b.GrundysGame()([10]), ["the gap after 7 in heap A"], ["B: 7", "A: 3"]),
    ],
)
def test_what_is_shown_is_what_was_clicked(position, spots, heaps):
    widget = position.widget("human")
    click(widget, *spots)
    send(widget, "confirm")
    assert labels(widget) == heaps


@pytest.mark.parametrize("rules", [KAYLES, b.OctalGame("4.37"), b.SubtractionGame([1, 3])])
def test_pins_stay_where_they_stand_through_a_whole_game(rules):
    def pins():
        svg = without_trace(widget._frame["panels"][0]["svg"])
        return set(re.findall(r'<circle cx="([\d.]+)" cy="([-\d.]+)"', svg))

    for seed in range(10):
        widget = rules([9, 4]).widget("random", seed=seed)
        while widget.match.winner is None:
            before = pins()
            for pick in seed, 0:
                spots = re.findall('data-spot="([^"]*)"', widget._frame["panels"][0]["svg"])
                if spots and not widget._frame["enabled"]["confirm"]:
                    send(widget, "click", spots[pick % len(spots)], touch=True)
            send(widget, "confirm")
            assert pins() <= before
            assert len(pins()) == sum(widget.match.position.heaps)


def test_a_click_in_kayles_means_the_same_once_no_heap_can_split():
    widget = KAYLES([2]).widget("human")
    click(widget, "counter 1 of heap A")
    assert widget._frame["message"] == "Chosen: take 1 from heap A. Confirm, or go on."


@pytest.mark.parametrize(
    ("position", "spots"),
    [
        (MooreNim([2, 2], k=2), ["counter 1 of heap A", "counter 1 of heap B"]),
        (b.MooreNimble([2, 3], k=2), ["square 3", "square 1", "square 2", "square 0"]),
        (TurningTurtles("THH"), ["coin 3", "coin 1"]),
        (KAYLES([5]), ["counter 2 of heap A", "counter 3 of heap A"]),
    ],
)
def test_a_move_of_several_parts_waits_and_keeps_its_hint(position, spots):
    widget = position.widget("human")
    send(widget, "hint")
    click(widget, *spots)
    assert widget.match.history == ()
    assert str(widget.match.hint()) in widget._frame["hint"]
    assert widget._frame["message"].endswith("Confirm, or cancel.")
    send(widget, "confirm")
    assert len(widget.match.history) == 1


def test_a_click_can_take_back_or_replace_a_choice():
    widget = b.Nimble([2, 5]).widget("human")
    click(widget, "square 2", "square 5")
    assert widget._frame["message"] == "Chosen: square 5. Go on, or cancel."
    click(widget, "square 5")
    assert not widget._frame["enabled"]["cancel"]


@pytest.mark.parametrize(
    ("position", "words"),
    [
        (Nim([1, 1], misere=True), "Whoever takes the last counter loses (misère play)."),
        (Nim([1, 1], misere=True), "P needs 1 when no heap is larger than 1: an N-position"),
        (MooreNim([1, 2], k=2), "in up to 2 heaps"),
        (MooreNim([1, 2], k=2), "Show column sums"),
        (b.Wythoff(3, 4), "move the queen 2 diagonally, to (1, 2)"),
        (b.Wythoff(3, 4), "Show P-positions"),
        (KAYLES([3]), "'name': 'Kayles.'"),
        (KAYLES([3], misere=True), "Show who wins"),
        (Nim([1]) + b.Northcott("W.B", turn="black"), "Your move (black)."),
    ],
)
def test_a_board_speaks_of_its_own_game(position, words):
    widget = position.widget()
    send(widget, "reveal")
    assert words in str(widget._frame)


def test_the_end_of_a_game_still_says_how_it_is_won_and_who_moved():
    widget = Nim([1], misere=True).widget("human")
    click(widget, "counter 1 of heap A")
    assert widget._frame["status"] == "Player 2 wins."
    assert widget._frame["last"] == ["Player 1 played: take 1 from heap A."]
    assert "misère" in widget._frame["goal"]


def test_a_heap_that_can_be_played_is_not_hidden_behind_finished_ones():
    widget = b.GrundysGame()([1, 2] * 20 + [5]).widget()
    assert "the gap after 1 in heap AO" in widget._frame["panels"][0]["svg"]
    assert "and 40 more heaps with no move" in labels(widget)


@pytest.mark.parametrize("length", [40, 4000])
def test_no_two_buttons_have_one_label(length):
    rules = Game(lambda state: [(*state[:-1], last) for last in range(state[-1])])
    assert len(set(rules((*range(length), 3)).widget()._frame["choices"])) == 3


def test_clicks_keep_the_limits_that_the_widget_was_made_in():
    start = Game(lambda n: range(max(n - 2, 0), n))(500)
    with b.limits(positions=100):
        widget = start.widget()
    send(widget, "hint")
    assert "limit of 100 positions" in widget._frame["message"]


@pytest.mark.parametrize("scale", [0, -1, float("nan"), "2", True])
def test_a_bad_scale_is_refused(scale):
    with pytest.raises((TypeError, b.InvalidPositionError), match="scale"):
        Nim([1]).widget(scale=scale)


def test_an_exercise_gives_nothing_away_before_check(position, monkeypatch):
    task = b.Exercise(position, ["outcome", "move", "winning_moves"])
    wins = list(position.winning_moves())
    outcome = str(position.outcome)
    with monkeypatch.context() as patch:
        for name in "outcome", "grundy", "winning_moves", "best_move", "judge", "explain":
            patch.setattr(
                b.Position, name, property(lambda _: pytest.fail("it asked")), raising=False
            )
        widget = task.widget()
        send = widget._session.receive
        send({"action": "answer", "part": "outcome", "value": outcome})
        for part, moves in ("move", wins[:1]), ("winning_moves", wins):
            send({"action": "use", "part": part})
            for text in [*map(str, moves)] or ["no move wins"]:
                send({"action": "type", "value": text, "turn": 0})
        assert widget._frame["feedback"] == []
    assert task.grade(**widget.answers)
    send({"action": "check"})
    assert widget._frame["feedback"][0] == "Score: 100%"


def test_check_takes_a_move_that_is_still_in_the_box():
    widget = b.Exercise(Nim([3, 4, 5]), "move").widget()
    widget._session.receive({"action": "check", "value": "some of them"})
    assert (widget._frame["feedback"], widget.answers) == ([], {})
    assert "not understood" in widget._frame["message"]
    widget._session.receive({"action": "check", "value": "3 -> 1"})
    assert widget._frame["feedback"][0] == "Score: 100%"
