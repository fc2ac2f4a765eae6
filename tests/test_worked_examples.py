"""The examples of the lecture, and small positions that plausible code gets wrong."""

import pytest
from bouton import MooreNim, MooreNimble, Nim, Nimble, Northcott, Staircase, TurningTurtles, search

BOARD = "W....B../.W..B.../..W...B./.W.....B/...W...B/B......W/..B..W../....W.B."

# A position, its outcome, other facts, and the fields of every winning move.
CASES = [
    (Nim([12, 19, 27]), "N", {"nim_sum": 4},
     [(0, 4)]),
    (Nim([12, 19, 27], misere=True), "N", {"nim_sum": 4},
     [(0, 4)]),
    (Nim([13, 17, 19, 23]), "N", {"nim_sum": 24},
     [(1, 8), (2, 8), (3, 8)]),
    (Nim([13, 17, 19, 23], misere=True), "N", {"nim_sum": 24},
     [(1, 8), (2, 8), (3, 8)]),
    (Nimble([4, 8, 8, 9, 10, 13], length=15), "N", {"nim_sum": 10},
     [(8, 2), (9, 3), (10, 0), (13, 7)]),
    (TurningTurtles("THTTHTTTHHTHT"), "N", {"nim_sum": 8},
     [(9, 1), (10, 2), (12, 4)]),
    (Northcott(BOARD, turn="white"), "N", {"nim_sum": 6},
     [(0, 2), (2, -2), (3, 2), (4, -2), (5, 6), (6, -2)]),
    (Northcott(BOARD, turn="black"), "N", {"nim_sum": 6},
     [(0, 2), (1, -2), (3, 2), (5, 6), (6, -2)]),
    (MooreNimble([5, 8, 8, 9, 10, 13], k=2, length=15), "N", {"nim_k_sum_digits": (2, 2, 1, 0)},
     [(((8, 6), (8, 2)),), (((9, 2), (8, 7)),), (((9, 3), (8, 6)),), (((9, 6), (8, 3)),),
      (((9, 7), (8, 2)),), (((10, 0), (8, 4)),), (((10, 4), (8, 0)),), (((13, 6), (8, 7)),),
      (((13, 7), (8, 6)),), (((10, 0), (9, 5)),), (((10, 1), (9, 4)),), (((10, 4), (9, 1)),),
      (((10, 5), (9, 0)),), (((13, 7), (9, 7)),), (((13, 4), (10, 5)),), (((13, 5), (10, 4)),)]),
    (MooreNimble([4, 8, 8, 9, 10, 13], k=2, length=15), "N", {"nim_k_sum_digits": (2, 2, 1, 2)},
     [(((8, 7), (8, 2)),), (((8, 6), (8, 3)),), (((9, 3), (8, 7)),), (((9, 7), (8, 3)),),
      (((10, 0), (8, 5)),), (((10, 1), (8, 4)),), (((10, 4), (8, 1)),), (((10, 5), (8, 0)),),
      (((13, 7), (8, 7)),), (((10, 1), (9, 5)),), (((10, 5), (9, 1)),), (((13, 6), (9, 6)),),
      (((13, 5), (10, 5)),)]),
    (MooreNim([13, 10, 9, 8, 8, 5], k=2), "N", {"nim_k_sum_digits": (2, 2, 1, 0)},
     [(((0, 8), (1, 6)),), (((0, 9), (1, 5)),), (((0, 6), (2, 2)),), (((0, 6), (3, 2)),),
      (((0, 7), (3, 1)),), (((0, 6), (4, 2)),), (((0, 7), (4, 1)),), (((1, 5), (2, 9)),),
      (((1, 6), (2, 8)),), (((1, 9), (2, 5)),), (((1, 10), (2, 4)),), (((1, 6), (3, 8)),),
      (((1, 10), (3, 4)),), (((1, 6), (4, 8)),), (((1, 10), (4, 4)),), (((2, 2), (3, 6)),),
      (((2, 3), (3, 5)),), (((2, 6), (3, 2)),), (((2, 7), (3, 1)),), (((2, 2), (4, 6)),),
      (((2, 3), (4, 5)),), (((2, 6), (4, 2)),), (((2, 7), (4, 1)),), (((3, 2), (4, 6)),),
      (((3, 6), (4, 2)),)]),
    (Staircase([1, 2, 3]), "N", {},
     [(2, 2), (3, 2)]),
    (Staircase([0, 5]), "P", {},
     []),
    (Staircase([0, 5], misere=True), "N", {},
     [(2, 1)]),
    (Staircase([1, 0]), "N", {},
     [(1, 1)]),
    (TurningTurtles("THH", misere=True), "P", {},
     []),
    (TurningTurtles("HHH", misere=True), "N", {},
     [(1, None), (3, 2)]),
    (Nim([0, 0], misere=True), "N", {},
     []),
    (Nim([1, 1], misere=True), "N", {},
     [(0, 1), (1, 1)]),
    (Nim([1, 1, 1], misere=True), "P", {},
     []),
    (Nim([1, 1, 2], misere=True), "N", {},
     [(2, 1)]),
    (Nim([100], misere=True), "N", {},
     [(0, 99)]),
    (Nim([2, 2]), "P", {},
     []),
    (MooreNim([1, 2, 3], k=2), "N", {"grundy": 6},
     [(((1, 1), (2, 2)),)]),
    (MooreNim([1, 1, 5, 6], k=2, misere=True), "N", {},
     [(((2, 4), (3, 5)),)]),
    (Northcott("..WB../WB....", turn="white"), "P", {"is_terminal": False},
     []),
]  # fmt: skip


@pytest.mark.parametrize(("position", "outcome", "facts", "fields"), CASES)
def test_worked_example(position, outcome, facts, fields):
    move_type = type(position.moves()[0]) if fields else None
    expected = {move_type(*values) for values in fields}
    assert position.outcome == outcome
    assert set(position.winning_moves()) == expected
    assert len(position.winning_moves()) == len(fields)
    for name, value in facts.items():
        found = position.nim_k_sum.digits if name == "nim_k_sum_digits" else getattr(position, name)
        assert found == value
    text = " ".join(str(position.explain()).split())
    assert f"{outcome}-position" in text
    assert all(str(move) in text for move in position.winning_moves()[:20])
    if not isinstance(position, Northcott) or len(position.rows) < 3:
        assert set(search(position).winning_moves()) == expected


def test_the_sixteen_winning_moves_on_the_board_reach_nine_boards():
    board = MooreNimble([5, 8, 8, 9, 10, 13], k=2, length=15)
    assert len({board.play(move) for move in board.winning_moves()}) == 9
