"""Answers in students' own words are right, wrong or unread, and never guessed."""

import itertools
import pickle
import random
import re
import tomllib
from pathlib import Path

import bouton as b
import numpy as np
import pytest
from bouton import Exercise, Nim
from bouton._core.boards.board import board_of
from bouton._core.declaration import marking_of
from samples import SAMPLES, take_away

CASES = tomllib.loads((Path(__file__).parent / "answers.toml").read_text("utf-8"))["case"]

MOVES = [
    ("Nim([12, 19, 27])", "take 4 from heap A, leaving 8", "take 4 from heap A"),
    ("Nim([12, 19, 27])", "(8, 19, 27)", "take 4 from heap A"),
    ("Nim([12, 19, 27])", "take 4 from 12", "take 4 from heap A"),
    ("Nim([9, 14, 21])", "heap C: take 14", "take 14 from heap C"),
    ("Nim([9, 14, 21])", "take fourteen from heap C", "take 14 from heap C"),
    ("Nim([3, 3, 9])", "take all 9 from heap C", "take 9 from heap C"),
    ("Nim([3, 4, 5], misere=True)", "take two items from pile A", "take 2 from heap A"),
    ("SubtractionGame([1, 2, 3])([10])", "take away 2", "take 2 from heap A"),
    ("SubtractionGame([1, 2, 3])([10])", "take 2 from the heap", "take 2 from heap A"),
    ("OctalGame('kayles')([2])", "take 2 from heap A, leaving nothing", "take 2 from heap A"),
    (
        "OctalGame('kayles')([10])",
        "take 2 pins from heap A, leaving heaps of 4 and 4",
        "take 2 from heap A, leaving 4 and 4",
    ),
    (
        "OctalGame('kayles')([10])",
        "take 1 from heap A, leaving 2+7",
        "take 1 from heap A, leaving 2 and 7",
    ),
    ("Northcott('W...B/W.B..')", "in row A, advance 2", "advance 2 in row A"),
    ("Wythoff(6, 9)", "move to (4, 7)", "take 2 from both heaps"),
    ("MooreNim([3, 3, 3, 9], k=2)", "take 9 from heap D and 0 from heap A", "take 9 from heap D"),
    ("Staircase([1, 2, 3])", "1 4 1", "move 2 from step 3 to step 2"),
    ("TurningTurtles('THTH')", "TTTT", "turn coins 4 and 2"),
    (
        "Nim([2]) + Nim([7])",
        "in part B, and then take 5 from heap A",
        "in part B, take 5 from heap A",
    ),
    ("Nim([2]) + Nim([7])", "in part B take 5 from heap A", "in part B, take 5 from heap A"),
    ("Nim([2]) + Nim([7])", "take 5 from heap A in part B", "in part B, take 5 from heap A"),
    ("Nim([2]) + Nim([7])", "take 5 from part B", "in part B, take 5 from heap A"),
    ("Game(lambda n: range(max(n - 3, 0), n))(37)", "37 -> 36", "move to 36"),
    ("Game(lambda n: range(max(n - 3, 0), n))(37)", "36", "move to 36"),
    ("Nim([3, 4, 7])", "all of b", "take 4 from heap B"),
    ("Nim([3, 4, 7])", "cut a pile A: 3 -> 2", "take 1 from heap A"),
    ("Nim([3, 4, 7])", "reduce 4 from 4 to 3", "take 1 from heap B"),
    ("Nimble([3, 7])", "move one 7 to 2", "move a coin from square 7 to square 2"),
    ("OctalGame('4.37')([4, 7])", "reduce A to 2, leave 2", "take 2 from heap A"),
    ("Nim([3, 4, 7])", "I take 6", "take 6 from heap C"),
    ("MooreNim([4, 4], k=2)", "A -> 1, 2 from a heap of 4", "take 3 from heap A and 2 from heap B"),
    ("Nim([2]) + Nim([7])", "2 + 2", "in part B, take 5 from heap A"),
    ("Nim([200, 3])", "take one hundred and twenty-one from A", "take 121 from heap A"),
    ("Nim([12, 19, 27])", "(19, 27)", "take 12 from heap A"),
    ("Nim([12, 19, 27])", "Nim([8, 19, 27])", "take 4 from heap A"),
    ("Nim([10**30, 7])", "7 7", f"take {10**30 - 7} from heap A"),
    ("Nim([2]) + Nim([7])", "(2) + (2)", "in part B, take 5 from heap A"),
    (
        "MooreNimble([3, 7], k=2)",
        "move coins from square 7 to 2 and from 3 to 3",
        "move a coin from square 7 to square 2",
    ),
    ("Game(lambda s: [s[1:]] if s else [])((1, 2, 3))", "2, 3", "move to (2, 3)"),
]
TWINS, MOCK = "CoinTurningGame('twins')('THTH')", "CoinTurningGame('mock turtles')('THHTTTTH')"
RULER = "CoinTurningGame('ruler')(heads=[2**40])"
RUGS, CORNERS = "TartanGame('rugs')('TTTH/THTT')", "TartanGame('turning corners')('TTT/THT/TTH')"
MARKS = [
    ("Wythoff(3, 3)", "winning_moves", "take 3 from heap A, take 3 from heap B", "wrong"),
    (
        "Wythoff(2, 2)",
        "winning_moves",
        "take 1 from heap A, take 1 from heap B, take 2 from both heaps",
        "right",
    ),
    (
        "Nim([1, 1, 1])",
        "winning_moves",
        "take 1 from heap A, take 1 from heap B and take 1 from heap C",
        "right",
    ),
    (
        "Nim([1, 1, 1])",
        "winning_moves",
        "take 1 from heap A; take 1 from heap B; and take 1 from heap C",
        "right",
    ),
    (
        "Nim([1, 1, 1])",
        "winning_moves",
        ["take 1 from heap A; take 1 from heap B; take 1 from heap C"],
        "right",
    ),
    ("Nim([1, 1, 1])", "winning_moves", "(0, 1, 1), (1, 0, 1), (1, 1, 0)", "right"),
    ("Nim([9, 14, 21])", "move", ["take 14 from heap C"], "right"),
    ("Nim([1, 1])", "move", "There is no winning move.", "right"),
    ("Nim([1, 1])", "move", "no move wins", "right"),
    ("Nim([1, 1])", "outcome", "P–position", "right"),
    ("Nim([9, 14, 21])", "outcome", "N (first player wins)", "right"),
    ("Nim([9, 14, 21])", "outcome", "P (first player wins)", "unread"),
    ("Nim([9, 14, 21])", "outcome", "not N", "unread"),
    ("Nim([9, 14, 21])", "nim_sum", "10010", "right"),
    ("Nim([12, 14])", "nim_sum", "11", "wrong"),
    ("Nim([12, 19, 27])", "nim_sum", 4.0, "right"),
    ("Nim([12, 19, 27])", "move", "take 4 from heap A, leaving 9", "unread"),
    ("Nim([12, 19, 27])", "move", "take 4 from heap A or take 1 from heap B", "unread"),
    ("Nim([12, 19, 27])", "move", "do not take 4 from heap A", "unread"),
    ("Nim([12, 19, 27])", "move", "vzemi nekaj", "unread"),
    ("Nim([12, 19, 27])", "move", "take 40 from heap A", "wrong"),
    ("Nim([12, 19, 27])", "move", "(8, 19, 26)", "wrong"),
    ("Nim([12, 19, 27])", "move", (8, 19, 27), "right"),
    ("Nim([12, 19, 27])", "move", "(19, 8, 27)", "unread"),
    ("Nim([12, 19, 27])", "move", "(12, 19, 27)", "wrong"),
    ("Nim([12, 19, 27])", "move", "not\n8 19 27", "unread"),
    ("Nim([12, 19, 27])", "move", "take 4 from heap A?", "unread"),
    ("Nim([3, 4, 2])", "move", "take 1 from 2", "unread"),
    ("Nim([7])", "move", "7", "unread"),
    ("Nim([12, 19, 27])", "winning_moves", [8, 19, 27], "right"),
    ("Nim([12, 19, 27])", "move", "12 - 4 = 8", "right"),
    ("Nim([12, 19, 27])", "winning_moves", "1. 12->8", "right"),
    ("Nim([1, 1, 1])", "winning_moves", "(0, 1, 1) (1, 0, 1) (1, 1, 0)", "right"),
    ("Nim([5, 5, 4])", "winning_moves", "5->1; 5->1; 4->0", "unread"),
    ("Nim([1, 2, 4])", "nim_sum", "1 1 1", "right"),
    ("Nim([1, 2, 4])", "nim_sum", "111 (binary)", "right"),
    ("Nim([1, 2])", "nim_sum", "11.0", "right"),
    ("Nim([2, 3])", "nim_sum", "1 1", "wrong"),
    ("Nim([2, 3])", "nim_sum", "one, one", "unread"),
    ("Nim([2, 3])", "outcome", "N position (winning)", "right"),
    ("TurningTurtles('TTH')", "move", "flip the third one", "right"),
    ("TurningTurtles('HTH')", "move", "flip the third one", "wrong"),
    ("TurningTurtles('THTTHTTTHHTHT')", "winning_moves", "9,1\n10,2\n12,4", "right"),
    (
        "TurningTurtles('THTTHTTTHHTHT')",
        "winning_moves",
        "turn 9 and 1, 10 and 2, 12 and 4",
        "unread",
    ),
    ("Wythoff(6, 9)", "winning_moves", "6->4, 9->7", "unread"),
    ("OctalGame('kayles')([10])", "move", "take 2 from the middle", "unread"),
    ("OctalGame('kayles')([5])", "move", "remove the last one", "unread"),
    ("Nim([3, 5]) + Nim([8])", "move", "take 2 from B", "unread"),
    ("SilverDollar([2, 5, 9])", "move", "move coin 3 to 8", "unread"),
    ("Nim([7])", "move", 0, "right"),
    ("Nim([1, 1], misere=True)", "move", Nim([0, 1]), "unread"),
    ("Nimble([4, 8])", "move", b.Nimble([4, 4]), "right"),
    ("Nim([1, 1])", "move", "none, it's a P-position", "right"),
    ("Nim([1, 1])", "move", "none, it's an N-position", "unread"),
    ("Nim([1, 1])", "outcome", "the second player wins", "right"),
    ("Nim([1, 1])", "outcome", "N/A", "unread"),
    ("Nim([1, 1])", "outcome", "P or N", "unread"),
    ("Nim([1, 1, 1])", "winning_moves", "1. take 1 from A\n2. take 1 from B\n3. empty C", "right"),
    ("Nim([1, 1, 1])", "winning_moves", "take 1 from A, 1 from B and 1 from C", "right"),
    ("Nim([1, 1, 1])", "winning_moves", "['0 1 1', '1 0 1', '1 1 0']", "right"),
    ("Nim([1, 1, 1])", "winning_moves", [(0, 1, 1), (1, 0, 1)], "wrong"),
    ("Nim([12, 19, 27])", "winning_moves", "8, 19, 27", "right"),
    ("Nim([12, 19, 27])", "winning_moves", "take 4 from heap A, leaving 8", "right"),
    ("OctalGame('kayles')([1, 1, 1])", "winning_moves", "(1, 1)", "right"),
    ("OctalGame('kayles')([1, 1, 1])", "winning_moves", "take 1 from heap A", "wrong"),
    ("Wythoff(3, 3)", "winning_moves", "take 3 from A, remove 3 from B", "wrong"),
    ("Wythoff(3, 3)", "winning_moves", "take 3 from A and take 3 from B", "unread"),
    ("MooreNim([1, 2, 3], k=2)", "winning_moves", "take 1 from B and 2 from C", "right"),
    ("MooreNim([1, 2, 3], k=2)", "winning_moves", "take 1 from B, take 2 from C", "unread"),
    ("TurningTurtles('THTH')", "winning_moves", "turn coin 4, turn coin 2", "wrong"),
    ("TurningTurtles('THTH')", "winning_moves", "flip coins 4 and 2", "right"),
    ("Nim([12, 19, 27])", "nim_sum", "12 ⊕ 19 ⊕ 27 = 4", "right"),
    ("Nim([12, 19, 27])", "nim_sum", "nim-sum: four", "right"),
    ("Nim([12, 19, 27])", "nim_sum", "4 (100 in binary)", "right"),
    ("Nim([12, 19, 27])", "nim_sum", "4 = 101₂", "unread"),
    ("Nim([12, 19, 27])", "nim_sum", "4,0", "right"),
    ("Nim([12, 19, 27])", "nim_sum", "4,5", "unread"),
    ("Nim([12, 19, 27])", "nim_sum", np.int64(100), "right"),
    ("Nim([12, 6])", "nim_sum", 10, "right"),
    ("Wythoff(2, 3)", "grundy", "g = 5", "right"),
    ("Wythoff(2, 3)", "grundy", 4, "wrong"),
    ("MooreNim([1, 2, 3], k=2)", "grundy", "*6", "right"),
    ("MooreNim([1, 2, 3], k=2)", "nim_k_sum", "22", "right"),
    ("MooreNim([1, 2, 3], k=2)", "nim_k_sum", "0 2 2", "right"),
    ("MooreNim([1, 2, 3], k=2)", "nim_k_sum", "22₃", "right"),
    ("MooreNim([1, 2, 3], k=2)", "nim_k_sum", 22, "right"),
    ("MooreNim([1, 2, 3], k=2)", "nim_k_sum", 8, "right"),
    ("MooreNim([1, 2, 3], k=2)", "nim_k_sum", "0", "wrong"),
    ("MooreNim([1, 2, 8], k=2)", "nim_k_sum", 11, "unread"),
    (TWINS, "move", "turn the two coins 3 and 1", "right"),
    (TWINS, "move", "turn the three coins 3 and 1", "unread"),
    (TWINS, "move", "turn two, 3 and 1", "unread"),
    (TWINS, "move", "turn the second and fourth coins", "unread"),
    (TWINS, "move", "turn the first and third", "unread"),
    (TWINS, "move", "turn coin 3 turn coin 1", "unread"),
    (TWINS, "winning_moves", "{turn coins 3 and 1}", "right"),
    (TWINS, "winning_moves", "{3, 1}", "right"),
    (MOCK, "move", "turn two coins 7 and 1", "wrong"),
    (MOCK, "move", "flip the coins at positions 7, 2, 1", "right"),
    (MOCK, "move", "flip 7, 2 and the one at 1", "right"),
    (MOCK, "winning_moves", "turn 7, 2 and 1 or 3", "unread"),
    ("TurningTurtles('HHH')", "move", "flip the first three", "unread"),
    ("TurningTurtles('TTH')", "move", "first flip coin 3", "unread"),
    ("TurningTurtles('TTH')", "move", "flip the last head (3)", "unread"),
    ("CoinTurningGame('ruler')('TTHH')", "move", "flip 2: 3 and 4", "unread"),
    ("CoinTurningGame('ruler')('TTTH')", "move", "coins 2: 4", "unread"),
    ("TurningTurtles('TTH')", "move", "turn the 3 and 1 coins", "unread"),
    ("TurningTurtles('TTH')", "move", "turn one coin: 3", "right"),
    ("TurningTurtles('TTH')", "move", "turn 1 coin and 3", "unread"),
    ("Nimble([2, 3])", "move", "move the 3 coin 1 square", "right"),
    ("OctalGame('0.77')([7])", "winning_moves", "{3 3, 1 4}", "right"),
    ("SubtractionGame([1, 3, 4])(3)", "winning_moves", "{2, 0}", "unread"),
    ("TurningTurtles('HHHHH')", "winning_moves", "{coin 1; coins 3 and 2; coins 5 and 4}", "right"),
    ("SubtractionGame([1, 2, 3])(7)", "winning_moves", "(5) (4)", "wrong"),
    ("Nimble([4, 5])", "move", "move 5 back 1 then back 1", "unread"),
    ("Staircase([2])", "move", "move 1 and 1 from step 1", "unread"),
    ("Northcott('W..B/W.B.')", "move", "advance 1 in row A then advance 1", "unread"),
    ("Wythoff(2, 3)", "move", "take 1 from both and 1 from both", "unread"),
    ("Hackenbush.stalks([3, 4])", "move", "4->3", "unread"),
    ("Hackenbush.stalks([3, 4])", "move", "7->6", "right"),
    (CORNERS, "move", "(1,2) x (1,2)", "unread"),
    ("Nim([1, 1])", "outcome", "!P", "unread"),
    ("Nim([1, 4])", "nim_sum", ".5", "unread"),
    ("TurningTurtles('THTH')", "winning_moves", "1 winning move: {2, 4}", "unread"),
    (RULER, "move", "1 through 1099511627776", "wrong"),
    (RULER, "winning_moves", "1-1099511627776", "wrong"),
    ("CoinTurningGame('ruler')(heads=[2**39, 2**40])", "move", f"{2**40} through 1", "right"),
    (RUGS, "move", "flip the rectangle with corners (1,2) and (1,4)", "right"),
    (RUGS, "move", "flip (1,2) and (1,4)", "unread"),
    (CORNERS, "move", "flip (1,1) and (2,2) only", "unread"),
    (CORNERS, "move", "flip the opposite corners (1,1) and (2,2)", "right"),
    (CORNERS, "move", "rows 1 and 2 in 2 columns 1 and 2", "unread"),
    ("Staircase([0, 0, 0, 0, 3, 4, 6])", "move", "remove 3 from step 6", "right"),
    ("Staircase([0, 0, 3])", "move", "move 3 to 2", "unread"),
    ("Nimble([1, 4, 4])", "move", "move one coin to square 0", "unread"),
    ("Nimble([2, 5])", "move", "move coin 2 to 1", "unread"),
    ("Nim([1, 5, 5])", "move", "take 1 from one pile", "unread"),
    ("Nim([3, 2])", "move", "take 1 heap of 3", "unread"),
    ("Nim([3, 5, 4])", "move", "from the second largest heap take 2", "unread"),
    ("GrundysGame()([7])", "move", "split 7 into two, 3 and 4", "unread"),
    ("Nim([2, 3])", "outcome", "N (next player)", "right"),
    ("Nim([2, 2])", "outcome", "P (previous player)", "right"),
    ("Nim([2, 2])", "outcome", "P (next player)", "unread"),
    ("Nim([2, 3])", "outcome", "The position is N", "right"),
    ("Nim([2, 2])", "move", "no winning move is possible", "right"),
    ("TartanGame('turning corners')(heads=[(5, 6)])", "grundy", "5 ⊗ 6 = 8", "right"),
    ("Cram('#./#.')", "move", "cover the two squares A1 and B1", "right"),
    ("Chomp([4, 3, 2])", "move", "leave rows of 4, 2 and 2", "right"),
    ("Chomp([4, 3, 2])", "move", "leave rows of 4, 3 and 1", "wrong"),
    ("Hackenbush.stalks([3, 4, 5])", "move", "(1, 4, 5)", "right"),
    ("Hackenbush.stalks([3, 4, 5])", "move", "(2, 4, 5)", "wrong"),
    ("Hackenbush.stalks([2, 3])", "move", "(0, 3)", "unread"),
    ("Nim([1, 1, 1])", "winning_moves", "(0, 1, 1), (1, 0, 1) or (1, 1, 0)", "right"),
    ("TurningTurtles('THTTHTTTHHTHT')", "winning_moves", "9,1 10,2 12,4", "right"),
    ("TurningTurtles('THTTHTTTHHTHT')", "winning_moves", "{9, 1} {10, 2} {12, 4}", "right"),
    ("TurningTurtles('THTTHTTTHHTHT')", "winning_moves", "1) 9 1 2) 10 2 3) 12 4", "unread"),
    ("GrundysGame()([8])", "winning_moves", "8 -> 1+7 8 -> 2+6", "unread"),
    ("Nim([3, 5, 7])", "winning_moves", "{3->2, 5->4, 7->6}", "right"),
    ("Nim([3, 5, 7])", "winning_moves", "either 3->2 or 5->4 or 7->6", "right"),
    ("Nim([3, 5, 7])", "winning_moves", "take 1 from heap A or B or C", "unread"),
]


def mark(position, ask, answer):
    task = Exercise(position, ask)
    grade = task.grade(**{ask: answer})
    assert grade.unread == task.read(**{ask: answer}).unread
    assert not (grade.unread and re.search("not right|illegal|losing", grade.feedback))
    return "unread" if grade.unread else "right" if grade else "wrong"


def meaning(position, text):
    """The move that is read, the empty string for an illegal one, or None."""
    task = Exercise(position, "move")
    if task.read(move=text).unread:
        return None
    verdict = position.judge(text)
    return "" if verdict.kind == "illegal" else str(verdict._move)


@pytest.mark.parametrize(("position", "written", "means"), MOVES)
def test_a_move_is_read_as_it_is_meant(position, written, means):
    position = eval(position, vars(b))
    assert meaning(position, written) == means
    assert position.play(written) == position.play(means)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["position"][:16])
def test_students_own_words(case):
    position = eval(case["position"], vars(b))
    wanted = (
        dict(case["moves"]) | dict.fromkeys(case["illegal"], "") | dict.fromkeys(case["unread"])
    )
    assert {text: meaning(position, text) for text in wanted} == wanted
    for text, means in case["harder"]:
        assert meaning(position, text) in (None, means), text


@pytest.mark.parametrize(("position", "ask", "answer", "deserved"), MARKS)
def test_an_answer_gets_the_mark_that_it_deserves(position, ask, answer, deserved):
    assert mark(eval(position, vars(b)), ask, answer) == deserved


@pytest.mark.parametrize(
    ("position", "ask"),
    [
        (Nim([8, 13, 14, 9]), "nim_sum"),
        (b.Hackenbush.stalks([2]), "grundy"),
        (b.Cram(1, 4), "grundy"),
    ],
)
def test_ones_and_zeros_that_are_right_only_in_binary_go_to_a_person(position, ask):
    task = Exercise(position, ask)
    assert "in decimal" in str(task)
    for answer in "10", 10, 10.0, "value = 10":
        assert task.grade(**{ask: answer}).unread == (ask,)
        assert repr(task.read(**{ask: answer})).endswith("read as 10.")
    marks = [mark(position, ask, answer) for answer in ("2", "0b10", "0010", "11", "ten")]
    assert marks == ["right", "right", "right", "wrong", "wrong"]


def test_a_sheet_says_how_a_pair_names_a_square():
    for position in b.Chomp([3, 2]), b.Cram(2, 3):
        assert "both count from 0" in " ".join(str(Exercise(position)).split())


def test_a_game_of_ones_own_reads_splits_and_lists():
    lasker = b.Game(lambda n: [*range(n), *(b.Split(a, n - a) for a in range(1, n // 2 + 1))])
    assert lasker(b.Split(2, 5, 7)).play("split 7 into 1 and 6").state == b.Split(1, 2, 5, 6)
    assert lasker(7).play("Split into 6 + 1.").state == b.Split(1, 6)
    for text in "split 7 into 6", "split 8 into 1 and 6":
        assert mark(lasker(7), "move", text) == "unread"
    rows = b.Game(lambda rows: [(4, 2, 2)], move_text=lambda *_: "leave rows of 4, 2, 2")
    assert rows((4, 4, 2)).play("leave rows of 4, 2 and 2").state == (4, 2, 2)


@pytest.mark.parametrize("blank", [None, "", "  ", float("nan"), np.nan])
def test_a_blank_is_not_unread(blank):
    task = Exercise(Nim([1, 1]), ask=["outcome", "move", "winning_moves", "nim_sum"])
    grade, reading = task.grade(blank, blank, blank, blank), task.read(blank, blank, blank, blank)
    assert (grade.score, grade.unread, grade.feedback.count("no answer yet")) == (0, (), 4)
    assert (bool(reading), reading.blank) == (True, task.ask)


def test_every_move_may_be_given_as_the_position_that_it_leaves(position):
    for move in position.moves():
        after = position.play(move)
        for given in after, repr(after), str(after):
            assert position.play(given) == after, given
        assert bool(Exercise(position, "move").grade(move=after)) == (
            move in position.winning_moves()
        )
    assert position.judge(position).kind == "illegal"
    afters = [position.play(move) for move in position.winning_moves()]
    assert Exercise(position, "winning_moves").grade(winning_moves=afters)


def test_what_a_board_calls_a_move_is_read(position):
    for move in position.moves():
        assert position.play(board_of(position).words(move)) == position.play(move)


def test_every_printed_form_is_read_when_it_is_filled_in(position):
    forms = re.findall("“([^”]*…[^”]*)”", " ".join(str(Exercise(position, "move")).split()))
    assert forms
    for form in forms:
        text = re.sub("(heap|row|part) …", r"\1 A", form, count=2)
        text = re.sub("(heap) …", r"\1 B", text)
        words = [*range(6), "A0", "A1", "B0", "B1", "B2"]
        blanks = itertools.product("ABC" if "part" in form else "A", *[words] * text.count("…"))
        filled = (
            text.replace("part A", f"part {part}").replace("…", "{}").format(*filling)
            for part, *filling in blanks
        )
        assert any(meaning(position, each) is not None for each in filled), form


def spellings(move, dice):
    """The same move in other words, made from its printed text alone."""
    words = str(move)
    numbers = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
    for usual, others in {
        "take": ["remove", "take away", "I would take"],
        "heap ": ["pile ", "stack ", ""],
        "move ": ["slide ", "Move "],
        "turn": ["flip", "turn over"],
        "square ": ["", "cell "],
    }.items():
        words = words.replace(usual, dice.choice([usual, *others]))
    if dice.random() < 0.3:
        words = re.sub(r"\b\d\b", lambda digit: numbers[int(digit[0])], words)
    clauses = re.split(r" (?=from |to |in |leaving )", words)
    if dice.random() < 0.5 and " and " not in words:
        dice.shuffle(clauses)
    return dice.choice([" ", ", "]).join(clauses) + dice.choice(["", ".", "!"])


def test_no_text_for_a_losing_move_earns_a_mark(position):
    dice, task = random.Random(repr(position)), Exercise(position, ["move", "winning_moves"])
    wins = [str(move) for move in position.winning_moves()]
    for move in position.moves():
        for _ in range(0 if str(move) in wins else 6):
            text = spellings(move, dice)
            listed = [*wins[dice.randrange(2) :], text]
            dice.shuffle(listed)
            joined = dice.choice(["; ", ", ", " and ", "\n"]).join(listed)
            assert task.grade(move=text, winning_moves=joined).score == 0, (text, joined)


def test_a_hedge_or_a_denial_is_unread(position):
    for one, other in itertools.permutations(map(str, position.moves()[:3]), 2):
        assert mark(position, "move", f"{one} or {other}") == "unread"
        for text in f"not {one}", f"don't {one}", f"{one}, unless {other}":
            assert mark(position, "move", text) == mark(position, "winning_moves", text) == "unread"


@pytest.mark.parametrize("between", ["; ", "\n", ", ", ", and ", " or ", ", or ", "; or "])
def test_a_list_in_the_printed_words_is_never_called_wrong(position, between):
    wins = between.join(map(str, position.winning_moves())) or "none"
    may_be_unread = "," in between and marking_of(position).joins_with_commas()
    for text in wins, f"{{{wins}}}":
        assert mark(position, "winning_moves", text) in ("right", *["unread"] * may_be_unread)


def test_reading_says_nothing_on_being_right():
    task = Exercise(Nim([12, 19, 27]), ask=["outcome", "move"])
    lines = {repr(task.read("P", f"take {take} from heap A")) for take in (4, 5)}
    assert lines == {f"Outcome: read as P.\nMove: read as take {n} from heap A." for n in (4, 5)}
    assert "illegal" not in repr(task.read(move="take 40 from heap A"))
    assert pickle.loads(pickle.dumps(task.read(move="?"))).unread == ("move",)
    assert pickle.loads(pickle.dumps(task.grade(move="?"))).unread == ("move",)


@pytest.mark.parametrize(
    ("position", "answer", "slip"),
    [
        (Nim([12, 19, 27]), {"nim_sum": 58}, "carrying"),
        (Nim([12, 19, 27]), {"nim_sum": 31}, "even number of ones"),
        (b.OctalGame("kayles")([5, 9]), {"nim_sum": 12}, "Grundy values"),
        (b.Staircase([1, 3, 4]), {"nim_sum": 6}, "Not every step"),
        (b.MooreNim([1, 1, 1], k=2), {"nim_k_sum": "10"}, "carrying"),
        (b.MooreNim([1, 1, 2], k=2), {"nim_k_sum": "10"}, "mod 2"),
        (Nim([1, 1], misere=True), {"outcome": "P"}, "last move loses"),
    ],
)
def test_feedback_names_the_likely_slip(position, answer, slip):
    assert slip in Exercise(position, list(answer)).grade(**answer).feedback


def test_feedback_on_an_illegal_move_gives_no_example_that_could_win():
    grade = Exercise(take_away(5), "move").grade(move="move to 0")
    assert (grade.feedback, grade.unread) == ("Move: illegal: 'move to 0' is no move from 5.", ())


def test_a_draw_can_be_answered_and_has_no_value_to_ask_for():
    loop = b.Game({0: [], 1: [2], 2: [1]}.__getitem__)(1)
    assert "or a draw" in str(Exercise(loop))
    assert Exercise(loop).grade("a draw", "none")
    for ask in "grundy", "nim_k_sum":
        with pytest.raises(b.InvalidPositionError):
            Exercise(loop + Nim([1]), ask)


@pytest.mark.parametrize(
    ("vertex", "right", "wrong"),
    [("ring", ["infinite", "∞", "nim-sum = infinity"], [0, 3]), ("a", [2, "10"], ["infinite", 4])],
)
def test_a_nim_sum_with_a_cycle_is_marked_by_smiths_values(vertex, right, wrong):
    maze = b.Game.from_graph({"a": ["b", "end"], "b": ["a", "c"], "c": ["end"], "ring": ["ring"]})
    task = Exercise(maze(vertex) + Nim([3]), "nim_sum")
    assert "answer “infinite”" in " ".join(str(task).split())
    assert all(task.grade(nim_sum=answer) for answer in right)
    for answer in wrong:
        grade = task.grade(nim_sum=answer)
        assert (grade.score, grade.unread) == (0, ())
        assert ("carrying" in grade.feedback) == (answer == 4)
    assert task.grade(nim_sum="not infinite").unread == ("nim_sum",)
    assert f"Nim-sum: {right[0]}." in b.Worksheet([task]).to_html(key=True)


def test_numpy_settings_become_plain_ones():
    task = Exercise(Nim([1]), ask=np.array(["move"]), points=np.int64(2), text="Think.")
    assert repr(task) == "Exercise(Nim([1]), ask=('move',), points=2, text='Think.')"
    assert repr(Exercise(Nim([1]), points=np.float64(2)).points) == "2.0"
    assert pickle.loads(pickle.dumps(task)) == task
    assert "Think." in str(task)


def test_an_exercise_on_a_game_of_ones_own():
    def state(seed, **wish):
        return b.exercise(take_away, seed, states=range(10, 40), **wish).position.state

    assert {state(seed, outcome="P") for seed in range(80)} == set(range(12, 40, 4))
    assert [state(seed) for seed in (27001, "27001", 27002, 27003)] == [31, 31, 39, 36]
    assert b.exercise(take_away, 1, states={5}, misere=True).position == take_away(5, misere=True)
    with pytest.raises(b.InvalidPositionError, match="no state"):
        state(1, n_winning_moves=2)
    with pytest.raises(TypeError, match="states="):
        b.exercise(take_away, 1)


@pytest.mark.parametrize("position", SAMPLES[:2])
@pytest.mark.parametrize(
    "wild", ["1, " * 300_000, "take " * 10**5, "(" * 10**5, "9" * 10**6, 10**400_000], ids=type
)
def test_a_wild_answer_is_only_unread(position, wild):
    asked = ("outcome", "move", "winning_moves", "grundy")[: 3 if position.misere else 4]
    assert Exercise(position, asked).grade(**dict.fromkeys(asked, wild)).unread == asked
