"""Slips as data, and what they say of a class. Their names are released: never change one."""

import pickle
import re
from pathlib import Path

import pytest
from bouton import (
    Assignment,
    CoinTurningGame,
    Exercise,
    Grade,
    InvalidPositionError,
    MooreNim,
    Nim,
    OctalGame,
    Question,
    SilverDollar,
    Staircase,
    Sum,
    TartanGame,
    Worksheet,
    Wythoff,
)
from samples import take_away

ROOT = Path(__file__).parent.parent
KAYLES, NORMAL_PLAY = OctalGame("kayles"), "played as if the last move wins"

SLIPS = [
    (Nim([3, 5]), "nim_sum", 8, "added with carrying"),
    (Nim([3, 5]), "nim_sum", 7, "wrote 1 for an even column"),
    (Nim([3, 5]), "nim_sum", 2, None),
    (Nim([3, 5]), "move", "take 9 from heap A", "made an illegal move"),
    (Nim([3, 5]), "move", "none", "found no winning move"),
    (Nim([3, 5]), "move", "take 1 from heap A", None),
    (Nim([3, 3]), "move", "take 1 from heap A", "gave a move where none wins"),
    (Nim([3, 4, 5]), "move", "take 2 from heap B", "subtracted the nim-sum"),
    (Nim([1, 1, 1]), "winning_moves", "take 1 from heap A", "left out a winning move"),
    (Nim([1, 2], misere=True), "move", "take 1 from heap B", NORMAL_PLAY),
    (Nim([1, 1], misere=True), "move", "none", NORMAL_PLAY),
    (Nim([1, 1], misere=True), "outcome", "P", NORMAL_PLAY),
    (Nim([2, 2], misere=True), "outcome", "N", None),
    (take_away(6, misere=True), "move", "move to 4", NORMAL_PLAY),
    (Sum([Nim([1]), Nim([1])], misere=True), "outcome", "P", NORMAL_PLAY),
    (KAYLES([4, 6]), "nim_sum", 4, "added with carrying"),
    (KAYLES([5, 7]), "nim_sum", 12, "added with carrying"),
    (KAYLES([5, 6]), "grundy", 3, "added sizes, not values"),
    (KAYLES([4, 1, 6]), "move", "take 1 from heap C", "added sizes, not values"),
    (take_away(4), "grundy", 4, "took the largest value plus one"),
    (Wythoff(1, 2), "grundy", 3, "played as in nim"),
    (Wythoff(3, 7), "move", "take 4 from heap B", "played as in nim"),
    (Staircase([1, 4, 2]), "nim_sum", 7, "counted every step"),
    (SilverDollar([2, 7]), "nim_sum", 5, "added squares, not gaps"),
    (CoinTurningGame("ruler")("TTHTH"), "nim_sum", 6, "added coin numbers, not values"),
    (TartanGame("turning-corners")(heads=[(2, 2)]), "grundy", 4, "used the ordinary product"),
    (MooreNim([1, 2, 3], k=2), "nim_k_sum", "0", "added mod 2"),
    (MooreNim([1, 2, 4], k=2), "move", "take 1 from heap C", "added mod 2"),
    (MooreNim([1, 1, 1], k=2), "nim_k_sum", "1 0", "added with carrying"),
]  # fmt: skip


@pytest.mark.parametrize(("position", "part", "answer", "slip"), SLIPS, ids=str)
def test_a_slip_is_named(position, part, answer, slip):
    grade = Exercise(position, part).grade(**{part: answer})
    assert grade.parts == {part: "wrong"}
    assert grade.slips == ({part: slip} if slip else {})


def test_p_and_n_are_mixed_up_only_by_one_who_has_the_rest_right():
    task = Exercise(Nim([1, 2]))
    assert task.grade("P", "take 1 from heap B").slips == {"outcome": "mixed up P and N"}
    assert task.grade("P", "none").slips == {"move": "found no winning move"}
    assert task.grade("P").slips == {}


def test_the_manual_lists_every_slip():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "python").rglob("*.py"))
    manual = (ROOT / "docs" / "answers.md").read_text("utf-8")
    listed = re.findall(r"(?m)^\| `([^`]+)` \|", manual.split("## The slips")[1].split("\n## ")[0])
    assert sorted(listed) == sorted(set(re.findall(r'Slip\(\s*"([^"]+)"', source)))


def test_a_grade_has_the_status_of_each_part_and_pickles_it():
    task = Exercise(Nim([3, 5]), ("outcome", "move", "nim_sum", "grundy"))
    grade = pickle.loads(pickle.dumps(task.grade(outcome="N", move="hmm", nim_sum=8)))
    expected = {"outcome": "right", "move": "unread", "nim_sum": "wrong", "grundy": "blank"}
    assert (grade.parts, grade.slips) == (expected, {"nim_sum": "added with carrying"})


@pytest.fixture
def marks():
    sheet = Worksheet([Exercise(Nim([3, 5]), ("nim_sum", "move"), 2), Question("Why?", 3)])
    rows = [
        (9001, "6", "5 -> 3", 3),
        (9002, "7", "none", 1),
        (9003, "8", "the big one", ""),
        (9004, "8", "", 0),
    ]
    header = "student", "1 nim_sum", "1 move", "2 points"
    names = {student: f"Name {student}" for student in range(9001, 9006)}
    return Assignment(lambda _: sheet, names).grade(
        [dict(zip(header, r, strict=True)) for r in rows]
    )


def test_the_summary_counts_each_column_and_puts_the_commonest_slip_first(marks):
    summary = marks.summary()
    counts = {column: list(row.values())[:4] for column, row in summary.items()}
    assert counts == {"1 nim_sum": [1, 3, 0, 0], "1 move": [1, 1, 1, 1], "2 points": [1, 2, 1, 0]}
    assert list(summary["1 nim_sum"]["slips"].items()) == [
        ("added with carrying", 2),
        ("wrote 1 for an even column", 1),
    ]
    assert next(iter(summary.slips)) == "added with carrying"
    assert "25% █████░░░░░░░░░░░░░░░" in " ".join(repr(summary).split())
    assert summary._repr_html_().count("width:25%") == 3


def test_the_summary_names_no_student_and_quotes_no_answer(marks):
    summary = marks.summary()
    for shown in repr(summary), summary._repr_html_(), str(pickle.dumps(summary)):
        assert not re.search("900|Name|big one", shown)
    assert pickle.loads(pickle.dumps(summary)) == summary


def test_the_rows_by_part_add_up_to_the_marks(marks):
    table = pickle.loads(pickle.dumps(marks)).to_pandas(by="part")
    assert list(table) == ["student", "exercise", "part", "answer", "status", "points", "slip"]
    assert table.groupby("student").points.sum().to_dict() == dict(marks)
    assert list(table.iloc[6]) == [9003, 1, "nim_sum", "8", "wrong", 0, "added with carrying"]
    assert set(table[table.student == 9005].status) == {"missing"}
    with pytest.raises(InvalidPositionError, match="'student' or 'part'"):
        marks.to_pandas(by="question")


def test_what_a_release_pickled_has_no_parts():
    saved = pickle.loads((ROOT / "tests/saved/format-1/teaching.pickle").read_bytes())
    grade, marks = saved[4], saved[7]
    assert isinstance(grade, Grade)
    assert (grade.parts, grade.slips, dict(marks.summary())) == ({}, {}, {})
    assert marks.to_pandas(by="part").empty
