"""The two games without a theorem, against brute force that shares nothing with the package."""

import itertools
import pickle
import re
from collections import Counter
from functools import cache

import pytest
from bouton import (
    Chomp,
    ChompMove,
    Cram,
    CramMove,
    Exercise,
    IllegalMoveError,
    InvalidPositionError,
    LimitError,
    Match,
    Nim,
    Worksheet,
    exercise,
    from_json,
    limits,
)


def bites(squares):
    for top, left in squares - {(0, 0)}:
        yield (top, left), frozenset((r, c) for r, c in squares if r < top or c < left)


def dominoes(squares):
    for row, column in squares:
        for other in {(row + 1, column), (row, column + 1)} & squares:
            yield ((row, column), other), squares - {(row, column), other}


@cache
def wins(options, squares, misere):
    after = [left for _, left in options(squares)]
    return any(not wins(options, left, misere) for left in after) if after else misere


def winning(options, squares, misere):
    return {move for move, left in options(squares) if not wins(options, left, misere)}


@pytest.mark.parametrize("misere", [False, True])
def test_every_small_position_of_chomp(misere):
    for rows in itertools.combinations_with_replacement(range(5, -1, -1), 5):
        if squares := frozenset((r, c) for r, length in enumerate(rows) for c in range(length)):
            position = Chomp(rows, misere=misere)
            found = {(move.row, move.column) for move in position.winning_moves()}
            assert found == winning(bites, squares, misere)
            assert position.is_n_position == wins(bites, squares, misere)


@pytest.mark.parametrize("misere", [False, True])
def test_every_small_board_of_cram(misere):
    for marks in map("".join, itertools.product(".#", repeat=12)):
        board = Cram([marks[:4], marks[4:8], marks[8:]], misere=misere)
        squares = frozenset(divmod(at, 4) for at, mark in enumerate(marks) if mark == ".")
        assert board.free == tuple(sorted(squares))
        found = {(move.first, move.second) for move in board.winning_moves()}
        assert found == winning(dominoes, squares, misere)
        assert board.is_n_position == wins(dominoes, squares, misere)
        assert f"{board.outcome}-position: the player" in board.explain().steps()[-2].to_markdown()


def test_moves_come_in_the_documented_order():
    assert [str(move)[-2:] for move in Chomp([3, 1]).moves()] == ["A1", "A2", "B0"]
    moves = [(move.first, move.second) for move in Cram("..#./..../#...").moves()]
    assert moves == sorted(moves)
    assert Cram(10**9, 10**9).moves().count() == 2 * 10**9 * (10**9 - 1)
    assert CramMove("b1", ("A", 1)) == CramMove((0, 1), (1, 1))
    assert ChompMove("B", 3) == ChompMove(1, 3)


def test_the_arguments_need_no_search():
    with limits(positions=1, moves=1):
        bar, even, mixed = Chomp.bar(10**5, 10**30), Cram(10**9, 10**6), Cram(8, 7)
        assert [position.outcome for position in (bar, even, mixed)] == ["N", "P", "N"]
        assert "names no move" in " ".join(str(bar.explain()).split())
        assert "No winning move is named" in bar.explain().to_html()
        assert "second player mirrors" in " ".join(str(even.explain()).split())
        assert "Other moves may win too" in mixed.explain().to_html()
        assert str(mixed.best_move()) == "cover D3 and E3"
        assert Exercise(bar, ask="outcome").grade(outcome="N").score == 1
        for position in Chomp.bar(3, 3, misere=True), Cram(4, 4, misere=True):
            with pytest.raises(LimitError):
                _ = position.outcome


def test_the_computer_mirrors_to_the_end_of_a_large_board():
    match = Match(Cram(12, 12))
    with limits(positions=1, moves=1):
        while match.winner is None:
            match.play(match.position.moves()[match.position.moves().count() // 3])
    assert len(match.history) % 2 == 0


def test_showing_a_position_starts_no_search():
    for position in Chomp.bar(15, 19), Chomp([10**30, 5]), Cram(15, 19), Cram(10**9 - 1, 99):
        with limits(positions=0, moves=0):
            assert position._repr_mimebundle_()
            assert (position + Nim([1])).draw().to_svg()
            assert position.widget().match.position == position
        assert eval(repr(position)) == pickle.loads(pickle.dumps(position)) == position


def test_a_large_board_with_dominoes_is_saved():
    board = Cram(1000, 1000, misere=True).play("ALL5 ALL6")
    assert repr(board) == "Cram('1000x1000 covered=ALL5,ALL6', misere=True)"
    assert from_json(board.to_json()) == pickle.loads(pickle.dumps(board)) == board


def test_regions_are_shown_with_their_values():
    board = Cram("..#..../###.###")
    text = " ".join(str(board.explain()).split())
    assert "Region A0, of 2 squares (A0, A1), has value 1" in text
    assert "Region A3, of 5 squares (A3, A4, A5, A6, B3), has value 0" in text
    assert board.explain().steps()[1].to_html().count("<img") == 1


@pytest.mark.parametrize(
    "text",
    [
        "..#/#..",
        "..#\r\n#..\r\n",
        "\ufeff. . #\n\n# . .",
        ".,.,#,,\n#,.,.,,\n,,,,",
        'sep=;\n".";".";"x"\n"X";".";"."',
        "```\n..#\n#..\n```",
        str(Cram("..#/#..")),
        "2 × 3 covered=A2,B0",
        "2,3 covered=A2, B0",
    ],
)
def test_a_board_as_people_write_it(text):
    assert Cram(text).free == ((0, 0), (0, 1), (1, 1), (1, 2))


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Cram(".../..../..."), "row B has 4 squares, but row A has 3"),
        (lambda: Cram(".../.o."), "row B holds 'o'"),
        (lambda: Cram(".,.,.\n.,,."), "row B has an empty cell"),
        (lambda: Cram("My board\n..."), "if 'My board' is a title"),
        (lambda: Cram("..#. .... #..."), "row A has its squares in groups"),
        (lambda: Cram("...,...,..."), "put / between rows"),
        (lambda: Cram("3"), "give a size such as 3x4"),
        (lambda: Cram(""), "no rows"),
        (lambda: Cram(0, 3), "at least one row"),
        (lambda: Cram(3, 10**10), "at most 1,000,000,000 columns"),
        (lambda: Cram("2x2 covered=C0"), "no row C"),
        (lambda: Chomp([3, 2, 4]), "row C has 4 squares, but row B above it has only 2"),
        (lambda: Chomp("3 4"), "row B is longer than row A; for a bar, write 3x4"),
        (lambda: Chomp([3, 0, 1]), "row C has 1 square"),
        (lambda: Chomp([3, -1]), "row B is -1"),
        (lambda: Chomp([]), "row A has no square"),
        (lambda: Chomp("rows\n3\n2"), "'rows' is not the length of a row"),
        (lambda: Chomp.bar(10**9, 2), "at most 20,000,000 rows"),
        (lambda: exercise(Cram, size=9, largest=9), "at most 36"),
    ],
)
def test_a_bad_board_is_refused_by_its_row(make, message):
    with pytest.raises(InvalidPositionError, match=message):
        make()


def test_what_could_mean_two_things_is_not_guessed():
    with pytest.raises(TypeError, match=r"Chomp\.bar\(4, 3\) for a bar"):
        Chomp(4, 3)
    for pair in "(1, 1)", "1,1", "1 1":
        with pytest.raises(IllegalMoveError, match="the square B1, or the rows"):
            Chomp([3, 3]).play(pair)
    assert Chomp([3, 3]).play("[1, 1]") == Chomp([3, 3]).play("leaving 1, 1") == Chomp([1, 1])


def test_the_explanation_of_a_wide_board_gives_each_option_its_own_value():
    board = Cram(".....#/......")
    rows = re.findall(r"(cover \w+ and \w+) +(\d+)", str(board.explain()))
    assert rows == [(str(move), str(board.play(move).grundy)) for move in board.moves()]


def test_a_finished_game_is_explained_by_its_own_kind_of_play():
    assert "In normal play, a position with no move is P" in str(Cram(".#/#.").explain())
    assert "In misère play, a position with no move is N" in str(Cram("#", misere=True).explain())


def test_a_board_that_is_out_of_reach_is_marked_as_far_as_the_arguments_go():
    bar, board = Exercise(Chomp.bar(20, 20), ask="move"), Exercise(Cram(7, 8), ask="move")
    with limits(positions=1000):
        assert "not right" in bar.grade(move="none").feedback
        assert "losing" in bar.grade(move="A19").feedback
        assert bar.grade(move="B1")
        assert board.grade(move="D3 D4")
        assert board.grade(move="A0 A1").unread == bar.grade(move="T19").unread == ("move",)
        assert "cover D3 and D4, or any other" in Worksheet([board]).to_html(key=True)
        with pytest.raises(LimitError):
            Exercise(Cram(7, 7), ask="move").grade(move="A0 A1")


def test_feedback_does_not_show_a_reply_that_could_be_stolen():
    task = Exercise(Chomp.bar(3, 4), ask="move")
    assert task.grade(move="B2")
    assert "B2" not in task.grade(move="C3").feedback
    assert (
        "The opponent wins with 'bite at B0'" in Exercise(Chomp([2, 2])).grade("N", "A1").feedback
    )


def test_a_move_in_a_sum_needs_no_search_of_a_balanced_board():
    with limits(positions=1000):
        assert str((Cram(8, 8) + Nim([1])).best_move()) == "in part B, take 1 from heap A"


def test_a_sum_gives_one_of_its_own_moves_as_an_example():
    with pytest.raises(IllegalMoveError, match="like 'in part A, bite at A1'"):
        (Chomp([3, 2]) + Chomp([3, 2])).play("B1")


def test_a_class_gets_varied_positions_of_chomp():
    given = Counter(exercise(Chomp, seed).position for seed in range(200))
    assert max(given.values()) < 20
