"""What a board tells its player, and that no move or answer is lost on it."""

import json
import re

import bouton as b
import pytest
from bouton._render.style import VIOLET
from test_widget import click, send

RACE = b.Game(lambda n: range(n + 1, min(n + 4, 22)), picture=lambda n: ["o" * n])


def drawn(widget):
    return "".join(panel["svg"] for panel in widget._frame["panels"])


def test_the_last_move_is_marked(position):
    position = position + b.Nim([1]) if position.is_terminal else position
    widget = position.widget("human")
    assert VIOLET not in drawn(widget)
    widget.match.play(position.moves()[0])
    assert VIOLET in drawn(widget)
    send(widget, "undo")
    assert VIOLET not in drawn(widget)


def test_the_mark_is_where_the_counters_were():
    widget = b.Nim([3, 5]).widget("human")
    counters = set(re.findall(r'<circle cx="[\d.]+" cy="[\d.]+"', drawn(widget)))
    widget.match.play("take 2 from heap B")
    marks = "".join(re.findall(f"<g [^>]*{VIOLET}.*?</g>", drawn(widget)))
    gone = re.findall(r'<circle cx="[\d.]+" cy="34"', marks)
    assert len(gone) == 2
    assert set(gone) == set(sorted(counters, key=lambda c: (c[-3:-1], float(c.split('"')[1])))[-2:])


def test_every_move_of_a_growing_picture_lies_on_its_board():
    widget = RACE(0).widget("human")
    while widget.match.winner is None:
        left, _, width, _ = map(float, re.search('viewBox="(.*?)"', drawn(widget))[1].split())
        spots = re.findall(r'class="spot" x="([\d.]+)" y="[\d.]+" width="([\d.]+)"', drawn(widget))
        assert len(spots) == widget.match.position.moves().count()
        assert all(float(x) + float(side) <= left + width for x, side in spots)
        widget.match.play(widget.match.position.moves()[0])


@pytest.mark.parametrize("start", [b.Cram(7, 7), b.Chomp.bar(14, 14)], ids=["cram", "chomp"])
def test_a_board_past_the_limits_says_so_and_is_played_to_its_end(start):
    with b.limits(positions=2000):
        widget = start.widget()
    assert "This board is large" in widget._frame["warning"]
    move = start.moves()[start.moves().count() * 4 // 5]
    send(widget, "type", str(move))
    assert widget.match.history[0] == move
    assert "played at random" in widget._frame["last"][1]
    while widget.match.winner is None:
        send(widget, "type", str(widget.match.position.moves()[0]))
    assert "at random" not in widget._frame["last"][-1]


def test_a_board_within_the_limits_has_no_warning(position):
    assert position.widget()._frame["warning"] == ""


def test_a_value_that_is_out_of_reach_does_not_cost_the_move():
    with b.limits(positions=2000):
        widget = b.Chomp.bar(14, 14).widget("human")
    send(widget, "reveal")
    assert widget._frame["secret"]
    click(widget, "H9")
    assert len(widget.match.history) == 1
    assert "could not be worked out" in widget._frame["message"]


@pytest.mark.parametrize(
    "fault",
    [
        {"picture": lambda n: "o" * n * (1 if n > 2 else 1 // 0)},
        {"move_text": lambda n, to: str(to // (n > 4))},
    ],
    ids=["picture", "move_text"],
)
def test_a_match_never_goes_on_under_an_old_board(fault):
    widget = b.Game(lambda n: [n - 1] * (n > 0), **fault)(7).widget("human")
    for _ in range(7):
        send(widget, "type", str(widget.match.position.state - 1))
    assert "ZeroDivisionError" in widget._frame["message"]
    assert widget._session._selection.board.position == widget.match.position
    assert widget.match.history


@pytest.mark.parametrize(
    ("position", "spots", "move"),
    [
        (
            b.MooreNim([3, 3, 3], k=3),
            "A3 B3 C3 A2",
            "take 2 from heap A, 1 from heap B and 1 from heap C",
        ),
        (b.MooreNim([3, 3, 3], k=3), "A3 B3 C3 A3", "take 1 from heap B and 1 from heap C"),
        (b.CoinTurningGame("mock turtles")("THTTTH"), "5 3 0 3", "turn coins 5 and 0"),
        (b.MooreNimble([4, 6], k=2), "6 5 4 1 6", "move a coin from square 4 to square 1"),
    ],
)
def test_changing_one_part_of_a_move_keeps_the_others(position, spots, move):
    widget = position.widget("human")
    for spot in spots.split():
        counter = f"counter {spot[-1]} of heap {spot[0]}"
        click(widget, *([counter] if spot[1:] else [f"coin {spot}", f"square {spot}"]))
    send(widget, "confirm")
    assert widget.match.position == position.play(move)


def test_reveal_says_what_it_marks_and_the_value_of_each_part():
    widget = (b.Nim([1, 2]) + b.Wythoff(1, 2)).widget()
    send(widget, "reveal")
    assert [panel["legend"] for panel in widget._frame["panels"]] == [
        "Part A has value 3. Green shows each size in binary.",
        "Part B has value 0. Green shows the P-positions.",
    ]


def test_a_hint_does_not_approve_another_move():
    widget = b.Nim([3, 4, 5]).widget()
    send(widget, "hint")
    send(widget, "click", "counter 1 of heap B", touch=True)
    assert widget._frame["hint"] == "The hint is a different move: take 2 from heap A."
    send(widget, "click", "counter 2 of heap A", touch=True)
    assert widget._frame["hint"] == "This wins: take 2 from heap A."


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        (b.OctalGame("kayles"), "knocks down one pin, or two pins that stand side by side"),
        (
            b.OctalGame("0.16"),
            "1 counter if that is a whole row; or takes 2 neighbouring counters from anywhere",
        ),
    ],
)
def test_the_rules_are_in_the_words_of_the_game(rules, words):
    assert words in rules([5]).widget()._frame["rules"]


def test_the_board_says_how_many_coins_to_click():
    assert "up to five coins" in b.CoinTurningGame("moebius")("THH").widget()._frame["message"]


def test_a_mark_goes_when_the_answer_may_have_changed():
    widget = b.Exercise(b.Nim([3, 4, 5]), "move").widget()
    for action, value, more in [
        ("check", "take 9 from heap A", {}),
        ("click", "counter 1 of heap B", {"touch": True}),
        ("typing", None, {}),
    ]:
        send(widget, "cancel")
        send(widget, "check", "take 2 from heap A")
        assert widget._frame["feedback"][0] == "Score: 100%"
        send(widget, action, value, **more)
        assert widget._frame["feedback"] == []


def test_no_move_wins_replaces_a_move_in_the_box_or_on_the_board():
    widget = b.Exercise(b.Nim([3, 3]), "move").widget()
    send(widget, "click", "counter 1 of heap B", touch=True)
    send(widget, "answer", "none", part="move")
    assert widget._frame["clears"]
    send(widget, "check", "")
    assert (widget.answers, widget._frame["feedback"][0]) == ({"move": "none"}, "Score: 100%")


def test_an_exercise_says_who_moves_and_what_its_letters_mean():
    frame = b.Exercise(b.Northcott("W..B", turn="black")).widget()._frame
    assert frame["status"] == "Black is to move."
    assert "In a P-position the player to move loses" in frame["parts"][0]["note"]
    # In the browser's kernel, None would arrive as `undefined`.
    assert "null" not in json.dumps(frame)


def test_saved_answers_come_back(position):
    task = b.Exercise(position, ["outcome", "move", "winning_moves"])
    first, second = task.widget(), task.widget()
    send(first, "answer", str(position.outcome), part="outcome")
    wins = list(position.winning_moves())
    for part, moves in ("move", wins[:1]), ("winning_moves", wins):
        send(first, "use", part=part)
        send(first, "type", "; ".join(map(str, moves)) or "none")
    send(first, "check")
    send(second, "restore", **json.loads(json.dumps(first._frame["work"])))
    assert second.answers == first.answers
    assert second._frame["feedback"][0] == "Score: 100%"


def test_nobody_moves_for_a_friend_after_an_interrupt():
    widget = b.Game(range)(5).widget("human")
    native = widget.match._native

    class Interrupted:
        def __getattr__(self, name):
            return getattr(native, name)

        def play(self, move):
            raise KeyboardInterrupt

    widget.match._native = Interrupted()
    send(widget, "choose", 3)
    assert (widget.match.history, widget._frame["message"]) == ((), "That was interrupted.")
