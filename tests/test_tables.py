"""Exercises on a table of values."""

import html
import pickle
from functools import cache, reduce
from itertools import count
from operator import xor

import pytest
from bouton import (
    Assignment,
    Game,
    GrundysGame,
    InvalidPositionError,
    Nim,
    OctalGame,
    Split,
    SubtractionGame,
    TableExercise,
    Worksheet,
)
from samples import kayles, take_away

ALL = "values", "p_positions", "period"
TABLE = TableExercise(SubtractionGame([1, 3, 4]), 8, ALL)
ROW = [0, 1, 0, 1, 2, 3, 2, 0]


def pins(n):
    return [(left, n - down - left) for down in (1, 2) for left in range(n - down + 1)]


def up_to_twenty(n):
    return [n + step for step in (1, 3) if n + step <= 20]


RULES = [
    (SubtractionGame([2, 5]), lambda n: [(n - t,) for t in (2, 5) if t <= n]),
    (OctalGame("0.77"), pins),
    (GrundysGame(), lambda n: [(a, n - a) for a in range(1, n) if a < n - a]),
    (take_away, lambda n: [(n - t,) for t in (1, 2, 3) if t <= n]),
    (kayles, pins),
    (Game(up_to_twenty), lambda n: [(to,) for to in up_to_twenty(n)]),
]


@pytest.mark.parametrize(("rules", "options"), RULES)
def test_only_what_the_rules_give_is_right(rules, options):
    @cache
    def value(n):
        reached = {reduce(xor, map(value, parts)) for parts in options(n)}
        return next(least for least in count() if least not in reached)

    table, row = TableExercise(rules, 14, ALL[:2]), [*map(value, range(14))]
    losing = {n for n in range(14) if row[n] == 0}
    assert table.grade(row, losing)
    for n in range(14):
        grade = table.grade([*row[:n], row[n] + 1, *row[n + 1 :]], losing ^ {n})
        assert set(grade.parts.values()) == {"wrong"}
        assert f" {n}." in grade.feedback
    assert f"reads {', '.join(map(str, row))}." in " ".join(str(table.solution()).split())


@pytest.mark.parametrize(
    ("rules", "period"), [(SubtractionGame([1, 3, 4]), 7), (OctalGame("0.77"), 12)]
)
def test_only_the_shortest_period_is_right(rules, period):
    table = TableExercise(rules, 5, "period")
    assert [length for length in range(40) if table.grade(period=length)] == [period]


@pytest.mark.parametrize(
    ("part", "answer", "status"),
    [
        ("values", "0 1 0 1 2 3 2 0", "right"),
        ("values", "[0, 1, 0, 1, 2, 3, 2, 0]", "right"),
        ("values", "0;1;0;1;2;3;2;0.", "right"),
        ("values", "01012320", "right"),
        ("values", ", ".join(f"g({n}) = {g}" for n, g in enumerate(ROW)), "right"),
        ("values", dict(enumerate(ROW)), "right"),
        ("values", 1012320, "unread"),
        ("values", "0 1 0 1 2 3 2", "unread"),
        ("values", "0 1 0 1 2 3 2 0 1", "unread"),
        ("values", "0 1 0 1 2 3 2 ...", "unread"),
        ("values", count(), "unread"),
        ("p_positions", "{0, 2 and 7}", "right"),
        ("p_positions", "7 2 0", "right"),
        ("p_positions", "PNPNNNNP", "right"),
        ("p_positions", "none", "wrong"),
        ("p_positions", "0 2 7 9", "unread"),
        ("p_positions", "027", "unread"),
        ("p_positions", "not 0 2 7", "unread"),
        ("period", "The period is 7.", "right"),
        ("period", "0101232", "unread"),
        ("period", "1 1 1", "unread"),
        ("period", "0111", "unread"),
        ("period", "p=7", "right"),
        ("period", "it repeats every 7", "right"),
        ("p_positions", "heaps 0, 2 and 7", "right"),
        ("p_positions", "P = {0,2,7}", "right"),
        ("p_positions", "the P-positions are 0, 2, 7", "right"),
        ("values", "g = 0 1 0 1 2 3 2 0", "right"),
        ("values", "Values: 0 1 0 1 2 3 2 0", "right"),
    ],
)
def test_answers_in_a_students_own_words(part, answer, status):
    assert TABLE.grade(**{part: answer}).parts[part] == status


@pytest.mark.parametrize(
    ("table", "answers", "slip"),
    [
        (TABLE, {"values": [*ROW[1:], 1]}, "started the table at 1"),
        (TABLE, {"values": "0 1 2 3 4 5 6 7"}, "took the largest value plus one"),
        (TABLE, {"values": "0 1 0 1 0 1 0 1"}, "overlooked an option"),
        (TABLE, {"p_positions": "2 7"}, "left out the end of the game"),
        (TABLE, {"p_positions": "1 3 4 5 6"}, "mixed up P and N"),
        (TABLE, {"period": 14}, "gave a multiple of the period"),
        (TableExercise(kayles, 4), {"values": "0 1 2 0"}, "added with carrying"),
    ],
)
def test_a_slip_is_named(table, answers, slip):
    assert list(table.grade(**answers).slips.values()) == [slip]


def test_a_game_with_a_cycle_has_p_positions_but_no_values():
    rules = Game.from_graph({0: [], 1: [0], 2: [3], 3: [2], 4: [1]})
    assert TableExercise(rules, 5, "p_positions").grade(p_positions="0 4")
    with pytest.raises(InvalidPositionError, match="cycle"):
        TableExercise(rules, 5)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((Nim, 5), "a heap game"),
        ((take_away, 0), "1 to 100"),
        ((take_away, 10**30), "1 to 100"),
        ((take_away, 5, "move"), "values, p_positions, period"),
        ((take_away, 5, "period"), "no theorem"),
        ((GrundysGame(), 5, "period"), "prove no period"),
        ((Game(lambda n: [Split(0, "a")] if n == 1 else []), 2), "whole numbers"),
    ],
)
def test_what_cannot_be_asked_is_refused(arguments, cause):
    with pytest.raises((InvalidPositionError, TypeError), match=cause):
        TableExercise(*arguments)


def test_it_goes_on_a_sheet_and_only_the_key_has_the_answer(pdflatex):
    sheet, row = Worksheet([TABLE]), ", ".join(map(str, ROW))
    assert row not in sheet.to_html()
    assert row in html.unescape(sheet.to_html(key=True))
    pdflatex(sheet.to_latex(key=True))
    assert pickle.loads(pickle.dumps(TABLE)) == TABLE


def test_the_key_of_its_notebook_passes_its_own_tests(monkeypatch):
    scores = []
    monkeypatch.setattr("bouton.Grade.to_nbgrader", lambda grade, _: scores.append(grade.score))
    cells = Worksheet([TABLE]).to_notebook(key=True).cells
    exec("\n".join(cell.source for cell in cells if cell.cell_type == "code"), {})
    assert scores == [1]


def test_it_is_marked_from_a_file(tmp_path):
    homework = Assignment(lambda _: Worksheet([TABLE]), [1, 2])
    path = tmp_path / "answers.csv"
    path.write_text(
        'student,1 values,1 P-positions,1 period\n1,01012320,"0,2,7",7\n2,0 1 0 1 2 3 2 0,2 7,14\n'
    )
    marks = homework.grade(path)
    assert dict(marks) == {1: 1, 2: pytest.approx(1 / 3)}
    assert marks.summary().slips["gave a multiple of the period"] == 1


def test_clicks_become_answers_and_are_restored():
    session = TABLE._session()
    for at, value in enumerate(ROW):
        session.receive({"action": "fill", "part": "values", "at": at, "value": value})
    for at in 7, 1, 0, 2, 1:
        session.receive({"action": "toggle", "part": "p_positions", "at": at})
    session.receive({"action": "answer", "part": "period", "value": "7"})
    assert session.frame["feedback"] == []
    session.receive({"action": "check"})
    assert TABLE.grade(**session.answers)
    later = TABLE._session()
    later.receive({"action": "restore", **session.frame["work"]})
    assert later.frame["feedback"] == session.frame["feedback"] != []


def test_an_answer_that_went_to_a_part_which_is_not_asked_gets_its_name():
    table = TableExercise(SubtractionGame([1, 2]), 4, "p_positions")
    assert "as p_positions=…" in table.grade("0 3").feedback
    assert "as p_positions=…" in str(table.read("0 3"))
    assert table.grade().feedback == "P-positions: no answer yet."
