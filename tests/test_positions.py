"""What every position can do. The mathematics has its own, exhaustive suite in Rust."""

import copy
import json
import multiprocessing
import pickle
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from operator import methodcaller

import bouton
import pytest
from bouton import LimitError, MooreNim, Nim, NimMove, Outcome, Sum, from_json, search
from hypothesis import given
from hypothesis import strategies as st
from samples import BUILT_IN, GAMES, SAMPLES


def test_every_game_has_a_sample():
    assert set(GAMES) == {json.loads(sample.to_json())["game"] for sample in BUILT_IN}


def test_a_position_is_a_value(position):
    for twin in pickle.loads(pickle.dumps(position)), copy.deepcopy(position):
        assert twin == position
        assert hash(twin) == hash(position)
    assert sum(other == position for other in SAMPLES) == 1
    with pytest.raises(AttributeError):
        position.misere = True


@pytest.mark.parametrize("position", BUILT_IN, ids=repr)
def test_repr_and_json_read_back(position):
    assert eval(repr(position), vars(bouton)) == position
    assert from_json(position.to_json()) == from_json(position.to_json().encode()) == position


def test_moves_agree_with_play_judge_and_search(position):
    moves, winning = position.moves(), position.winning_moves()
    assert moves == list(moves) == [moves[i] for i in range(len(moves))] == moves[:]
    assert list(reversed(moves)) == moves[::-1]
    assert moves.count() == len(set(moves))
    assert bool(moves) != position.is_terminal
    assert set(winning) == set(search(position).winning_moves())
    assert position.outcome is search(position).outcome
    for move in moves:
        after = position.play(move)
        fields = {name: getattr(move, name) for name in move.__match_args__}
        assert after == position.play(str(move)) == position.play(**fields)
        assert move == type(move)(**fields) == pickle.loads(pickle.dumps(move))
        assert move in moves
        assert str(move) in moves
        verdict = position.judge(move)
        assert (move in winning) == after.is_p_position == bool(verdict)
        if verdict.reply is not None:
            assert after.play(verdict.reply).is_p_position
    assert "nonsense" not in moves
    assert position.judge("nonsense").kind == "illegal"


def test_to_nim_keeps_the_outcome():
    for position in BUILT_IN:
        if hasattr(position, "to_nim") and position != bouton.TurningTurtles("THH", misere=True):
            assert search(position.to_nim()).outcome is search(position).outcome
            assert position.to_nim().nim_sum == position.nim_sum


def test_an_outcome_has_no_truth_value():
    assert Nim([1]).outcome == "N"
    with pytest.raises(TypeError, match="is_p_position"):
        bool(Outcome.P)


def test_huge_move_lists_are_lazy():
    moves = Nim([10**100, 3]).moves()
    assert moves.count() == 10**100 + 3
    assert (moves[10**100 - 1], moves[-1]) == (NimMove(0, 10**100), NimMove("B", 3))
    assert moves == Nim([10**100, 3]).moves()
    assert moves != Nim([10**100, 4]).moves()
    assert "more" in repr(moves)
    with pytest.raises(OverflowError, match="count"):
        len(moves)
    with pytest.raises(IndexError):
        moves[10**100 + 3]


@pytest.mark.parametrize("misere", [False, True])
def test_a_large_moore_position_gives_winning_moves_at_once(misere):
    position = MooreNim([pow(3, 1000 + i, 2**200) for i in range(50)], k=5, misere=misere)
    first = position.winning_moves()[:10]
    assert len(set(first)) == 10
    assert all(position.play(move).nim_k_sum == 0 for move in [*first, position.best_move()])
    assert "More than 20 winning moves" in str(position.explain())
    with pytest.raises(LimitError, match="moves"):
        position.winning_moves().count()


def test_exponentially_many_moore_moves_are_counted():
    m = 100
    assert MooreNim([2**m - 1, 2**m - 1, 2**m, 2**m], k=2).winning_moves().count() == 2**m


def test_numbers_past_the_printing_limit():
    position = Nim([10**5000, 2**53 + 1, 2**53])
    assert len(repr(position)) > sys.get_int_max_str_digits()
    assert json.loads(position.to_json())["heaps"][1:] == [str(2**53 + 1), 2**53]
    assert from_json(position.to_json()) == position
    assert position.play(str(position.best_move())).is_p_position
    assert len(str(position.explain())) < 5000


def test_heap_letters_that_are_words_read_back():
    position = MooreNim([2] * 14_000, k=2)
    for word in "OF", "TO", "AND", "THE", "ONE", "ALL", "ROW":
        move = bouton.MooreNimMove([(word, 1), ("TAA", 2)])
        assert position.play(str(move)) == position.play(move)


def test_positions_and_rules_can_go_to_other_processes():
    kayles = bouton.OctalGame("kayles")
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert list(pool.map(methodcaller("winning_moves"), SAMPLES)) == [
            position.winning_moves() for position in SAMPLES
        ]
        assert pool.submit(kayles.period).result() == kayles.period()


def test_threads_can_grow_one_table():
    shared, sizes = bouton.OctalGame("0.161"), range(2000, 40_000, 1500)
    with ThreadPoolExecutor(4) as pool:
        tables = list(pool.map(shared.values, sizes))
    alone = bouton.OctalGame("0.161").values(sizes[-1])
    assert tables == [alone[:size] for size in sizes]


def test_positions_can_be_shared_between_threads():
    with ThreadPoolExecutor(4) as pool:
        assert (
            list(pool.map(lambda p: search(p).outcome, SAMPLES * 4))
            == [p.outcome for p in SAMPLES] * 4
        )


@given(st.lists(st.integers(0, 2**200), max_size=6), st.integers(1, 3), st.booleans())
def test_best_moves_on_big_heaps_win(heaps, k, misere):
    for position in (
        Nim(heaps, misere=misere),
        MooreNim(heaps, k=k, misere=misere),
        bouton.Staircase(heaps, misere=misere),
    ):
        if not position.is_terminal:
            assert position.play(position.best_move()).is_p_position == position.is_n_position


@given(st.sampled_from(SAMPLES), st.text())
def test_any_text_is_a_move_or_a_clear_error(position, text):
    assert (position.judge(text).kind != "illegal") == (text in position.moves())


def test_sum_flattens():
    a, b, c = Nim([1]), Nim([2]), Nim([3])
    assert (a + b) + c == a + (b + c) == sum([a, b, c]) == Sum([a, b, c])
