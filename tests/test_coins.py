"""Rows and grids of coins from Python. Their theorems are judged by search in Rust."""

import pickle
import re
from itertools import combinations

import bouton as b
import pytest
from bouton import CoinMove, CoinTurningGame, InvalidPositionError, TartanGame, TartanMove
from test_widget import click, send

NAMES = [
    "turning turtles",
    "twins",
    "mock turtles",
    "triplets",
    "moebius",
    "mogul",
    "ruler",
    "grunt",
]
TWINS, RULER = CoinTurningGame("twins"), CoinTurningGame("ruler")


@CoinTurningGame
def near(n):
    """Turn a head, and perhaps one of the two coins before it."""
    return [(), *({m} for m in (n - 1, n - 2) if m >= 1)]


def up_to_three(n):
    return (others for count in range(3) for others in combinations(range(n), count))


def wins(position):
    return set(position.winning_moves())


@pytest.mark.parametrize(
    "position",
    [
        near("THHTHT"),
        near("HHTH", misere=True),
        (near * RULER)(["THT", "HTH"]),
        near("HH") + b.Nim([2]),
    ],
    ids=repr,
)
def test_a_rule_of_ones_own_does_what_a_named_one_does(position):
    assert wins(position) == wins(b.search(position))
    assert pickle.loads(pickle.dumps(position)) == position
    assert "Turn a head, and perhaps" in " ".join(str(position.explain()).split())
    after = position.play(position.best_move())
    assert position.play(after) == after
    assert b.Exercise(position).grade(outcome=position.outcome, move=str(position.best_move()))
    with pytest.raises(InvalidPositionError, match=r"Python function|are code"):
        position.to_json()


def test_two_rules_from_one_function_are_equal():
    one, other = (CoinTurningGame(up_to_three, first=0) for _ in range(2))
    assert one.values(10) == CoinTurningGame("mock turtles").values(10)
    assert len({one("TH"), other("TH"), pickle.loads(pickle.dumps(one("TH")))}) == 1
    assert one("TH").play(other("HT")) == one("HT")
    assert one != CoinTurningGame(up_to_three, first=1)


@pytest.mark.parametrize(
    ("turns", "error", "message"),
    [
        (
            lambda n: [[n + 1]],
            InvalidPositionError,
            r"head at 1 the rule turns \[2\].* to the right",
        ),
        (lambda n: [[n - 2]], InvalidPositionError, r"turns \[-1\].* outside the row"),
        (lambda n: [[n]], InvalidPositionError, "only the other coins"),
        (lambda n: [[10**30]], InvalidPositionError, "outside the row"),
        (lambda n: [iter(int, 1)], InvalidPositionError, "outside the row"),
        (lambda n: range(n), TypeError, "gives 0 as a move"),
        (lambda n: None, TypeError, "gives None"),
        (lambda n: [[0.5]], TypeError, "whole number"),
        (lambda n: 1 // 0, ZeroDivisionError, "division"),
    ],
)
def test_a_bad_rule_gets_an_error_that_shows_the_move(turns, error, message):
    with pytest.raises(error, match=message):
        CoinTurningGame(turns)("TTH")


def test_an_endless_rule_ends_at_a_limit():
    with b.limits(positions=1000), pytest.raises(b.LimitError):
        CoinTurningGame(lambda n: iter(list, None))("H")


@pytest.mark.parametrize("name", ["mock turtles", "ruler"])
def test_a_far_head_is_explained_and_drawn(name):
    row = CoinTurningGame(name)(heads=[3, 10**30])
    assert row.play(row.best_move()).is_p_position if name != "ruler" else row.grundy == 2**30 + 1
    assert "Answer." in row.explain().to_html()
    assert row.draw(reveal=True).to_svg()
    assert row.widget()._frame["example"]


def test_a_move_of_very_many_coins():
    row = RULER(heads=[10**30])
    move = row.moves()[-1]
    assert move.coins == range(10**30, 0, -1)
    assert move == CoinMove(range(1, 10**30 + 1)) == pickle.loads(pickle.dumps(move))
    assert str(move) == f"turn coins {10**30} through 1"
    with pytest.raises(InvalidPositionError, match="legal, but"):
        row.play(move)


@pytest.mark.parametrize("name", NAMES)
def test_the_mex_table_arrives_at_the_values(name):
    rules = CoinTurningGame(name)
    [table] = [block for block in rules.explain(9)._blocks() if hasattr(block, "rows")]
    ends = [row for row in table.rows if row[-1]]
    assert [int(row[-1]) for row in ends] == list(rules.values(9))
    for *_, written, value in ends:
        full = re.sub(r"(\d+), …, (\d+)", r"*range(\1, \2 + 1)", written)
        assert b.mex(eval(f"[{full[4:-1]}]")) == int(value)


def test_the_explanation_of_a_grid_shows_products_and_a_division():
    text = " ".join(str(TartanGame("turning corners")(["TTT", "THT", "TTH"]).explain()).split())
    assert "row 2, value 2 0 2 [3]" in text
    assert "u = 2 ⊕ 1 = 3. Since 3 ⊗ 3 = 2, the columns must give v = 2 ⊕ 1 = 3" in text


def test_a_huge_grid_names_one_winning_move():
    grid = TartanGame("turning corners")(heads=[(10**20, 10**30), (5, 7)])
    assert grid.judge(grid.best_move())
    assert "Other moves may win too" in str(grid.explain())
    assert b.Exercise(grid).grade(outcome="N", move=str(grid.best_move()))
    with pytest.raises(b.LimitError, match="divisions"):
        grid.winning_moves()


@pytest.mark.parametrize(
    ("position", "spots", "move"),
    [
        (
            CoinTurningGame("mock turtles")("THTHH"),
            ["coin 0", "coin 4", "coin 1"],
            CoinMove(4, 1, 0),
        ),
        (RULER("THTTH"), ["coin 5", "coin 2"], CoinMove(5, 4, 3, 2)),
        (RULER("THTTH"), ["coin 3", "coin 4", "coin 5"], CoinMove(5, 4, 3)),
        (CoinTurningGame("grunt")("TTTTTTTH"), ["coin 2"], CoinMove(7, 5, 2, 0)),
        (
            CoinTurningGame("mogul")("H" * 24),
            [f"coin {n}" for n in (1, 23, 5, 8, 13, 21, 0)],
            CoinMove(0, 1, 5, 8, 13, 21, 23),
        ),
        (
            (TWINS * TWINS)(["TTT", "THT", "TTH"]),
            ["row 2", "column 0", "row 1", "column 2"],
            TartanMove([2, 1], [2, 0]),
        ),
        (
            (RULER * RULER)(["HTT", "TTT", "TTH"]),
            ["coin (3, 3)", "coin (1, 2)"],
            TartanMove([1, 2, 3], [2, 3]),
        ),
    ],
)
def test_a_move_is_clicked_in_any_order(position, spots, move):
    widget = position.widget("human")
    click(widget, *spots)
    send(widget, "confirm")
    assert widget.match.history == (move,)


@pytest.mark.parametrize("name", NAMES)
def test_every_named_game_makes_exercises(name):
    for outcome in "PN":
        task = b.exercise(CoinTurningGame(name), seed=1, outcome=outcome, ask=("nim_sum", "move"))
        move = str(task.position.best_move()) if outcome == "N" else "none"
        assert task.grade(nim_sum=task.position.grundy, move=move)


def test_two_moves_in_a_list_never_merge_into_a_third():
    task = b.Exercise(CoinTurningGame("mogul")("HHHH"), "winning_moves")
    assert "2 moves" in str(task.read(winning_moves="turn coins 3 and 0, turn coins 2 and 1"))


def test_the_ordinary_product_is_a_known_slip():
    task = b.Exercise((TWINS * TWINS)(heads=[(2, 3)]), "grundy")
    assert "not the ordinary product" in task.grade(grundy=6).feedback
    assert task.grade(grundy=b.Nimber(2) * b.Nimber(3))
