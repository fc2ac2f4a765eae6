"""The calls that were made linear give what the plain ways give."""

import pickle
from functools import reduce
from operator import add

import pytest
from bouton import InvalidPositionError, Match, MooreNim, Nim, Northcott, Sum
from hypothesis import given
from hypothesis import strategies as st
from samples import SAMPLES, take_away

ENDS = st.none() | st.integers(-60, 60)


@given(st.sampled_from(SAMPLES), ENDS, ENDS, st.none() | st.integers(-7, 7).filter(bool))
def test_a_slice_is_that_of_the_list(position, start, stop, step):
    for moves in position.moves(), position.winning_moves():
        assert moves[start:stop:step] == list(moves)[start:stop:step]


def test_reversing(position):
    assert list(reversed(position.moves())) == list(position.moves())[::-1]


def test_long_lists_in_one_pass():
    """A pass for each move would take hours."""
    moves = Nim([1] * 200_000).moves()
    assert [move.heap for move in moves[::2]] == list(range(0, 200_000, 2))
    assert [move.heap for move in reversed(moves)] == list(range(200_000))[::-1]
    assert [move.take for move in Nim([10**30, 2]).moves()[-3:]] == [10**30, 1, 2]
    assert next(reversed(Nim([10**30]).moves())).take == 10**30


def test_winning_moves_of_many_columns():
    """The walk goes back further than it keeps its choices."""
    start = MooreNim([2**100 + 1, 2**100 + 1, 2**100 + 1, 2**100 + 1, 1], k=2)
    wins = list(start.winning_moves())
    assert len(set(wins)) == len(wins) == start.winning_moves().count() > 4
    assert all(start.play(move).is_p_position for move in wins)


@pytest.mark.parametrize("count", [2, 16, 17, 18, 20_000])
def test_adding_up_a_list(count):
    parts = [Nim([size]) for size in range(count - 1)] + [take_away(3)]
    from_the_right = reduce(lambda total, part: part + total, reversed(parts))
    for total in sum(parts), from_the_right:
        assert total.parts == tuple(parts)
        assert total.grundy == Sum(parts).grundy
    assert pickle.loads(pickle.dumps(sum(parts))) == Sum(parts)


@pytest.mark.parametrize(
    ("last", "cause"),
    [(Nim([1], misere=True), "misère"), (Northcott("W.B", turn="black"), "must agree")],
)
def test_a_long_sum_is_refused_at_the_plus(last, cause):
    total = sum([Northcott("W.B")] + [Nim([1])] * 30)
    with pytest.raises(InvalidPositionError, match=cause):
        add(total, last)


def test_a_long_match():
    match = Match(Nim([50_000]), opponent="human")
    for _ in range(50_000):
        match.play(heap=0, take=1)
    assert (match.winner, len(match.history)) == ("opponent", 50_000)
    match.undo()
    assert match.position == Nim([1])
