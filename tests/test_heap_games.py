import gc
import pickle

import matplotlib
import numpy as np
import pytest
from bouton import (
    GrundysGame,
    HeapMove,
    IllegalMoveError,
    LimitError,
    OctalGame,
    SubtractionGame,
    Wythoff,
    limits,
    mex,
    nim_sum,
)

SEQUENCES = [
    (
        OctalGame("0.77"),
        "OEIS A002186",
        "0 1 2 3 1 4 3 2 1 4 2 6 4 1 2 7 1 4 3 2 1 4 6 7 4 1 2 8 5 4 7 2 1 8 6 7 4 1 2 3 1 4 "
        "7 2 1 8 2 7 4 1 2 8 1 4 7 2 1 4 2 7 4 1 2 8 1 4 7 2 1 8 6 7 4 1 2 8 1 4 7 2 1 8 2 7 "
        "4 1 2 8 1 4 7 2 1 8 2 7 ",
    ),
    (
        OctalGame("0.137"),
        "OEIS A002187",
        "0 1 1 2 0 3 1 1 0 3 3 2 2 4 0 5 2 2 3 3 0 1 1 3 0 2 1 1 0 4 5 2 7 4 0 1 1 2 0 3 1 1 "
        "0 3 3 2 2 4 4 5 5 2 3 3 0 1 1 3 0 2 1 1 0 4 5 3 7 4 8 1 1 2 0 3 1 1 0 3 3 2 2 4 4 5 "
        "5 9 3 3 0 1 ",
    ),
    (
        GrundysGame(),
        "OEIS A002188",
        "0 0 0 1 0 2 1 0 2 1 0 2 1 3 2 1 3 2 4 3 0 4 3 0 4 3 0 4 1 2 3 1 2 4 1 2 4 1 2 4 1 5 "
        "4 1 5 4 1 5 4 1 0 2 1 0 2 1 5 2 1 3 2 1 3 2 4 3 2 4 3 2 4 3 2 4 3 2 4 3 2 4 5 2 4 5 "
        "2 4 3 7 4 3 ",
    ),
]
PERIODS = [
    (OctalGame("0.77"), 71, 12),
    (OctalGame("0.07"), 53, 34),
    (OctalGame("0.137"), 52, 34),
    (OctalGame("0.156"), 3479, 349),
    (OctalGame("0.127"), 46578, 4),
    (OctalGame("0.16"), 105351, 149459),
    (OctalGame("0.56"), 326640, 144),
    (SubtractionGame([1, 2]), 0, 3),
    (SubtractionGame([1, 3]), 0, 2),
    (SubtractionGame([1, 2, 5]), 0, 3),
    (SubtractionGame([1, 3, 4]), 0, 7),
    (SubtractionGame([2, 5, 7]), 0, 22),
]
GOT_WRONG_ELSEWHERE = [
    pytest.param(SubtractionGame([1, 2, 3])([15]), "N", 3, id="a sign error"),
    pytest.param(
        SubtractionGame([1, 2, 3])([15], misere=True), "N", 2, id="normal play under a misère label"
    ),
    pytest.param(
        SubtractionGame([1, 2, 3])([4], misere=True), "N", 3, id="the largest take left out"
    ),
    pytest.param(
        SubtractionGame([1, 2, 3])([1, 5]), "P", None, id="heap sizes added instead of their values"
    ),
    pytest.param(
        SubtractionGame([1, 2, 3])([1348820612]),
        "P",
        None,
        id="recursion and time-outs on a large heap",
    ),
    pytest.param(SubtractionGame([1, 3])([4]), "P", None, id="taken for a nim heap of 4"),
]


@pytest.mark.parametrize(
    ("rules", "source", "published"), SEQUENCES, ids=lambda value: str(value)[:20]
)
def test_published_values(rules, source, published):
    expected = [int(value) for value in published.split()]
    assert rules.values(len(expected)) == expected, source


@pytest.mark.parametrize(("rules", "start", "length"), PERIODS, ids=repr)
def test_published_periods(rules, start, length):
    assert (rules.period().start, rules.period().length) == (start, length)
    position = rules([10**100, 10**50 + 1])
    assert position.play(position.best_move()).is_p_position == position.is_n_position


@pytest.mark.parametrize(("position", "outcome", "take"), GOT_WRONG_ELSEWHERE)
def test_what_other_programs_got_wrong(position, outcome, take):
    assert position.outcome == outcome
    assert [move.take for move in position.winning_moves()] == ([take] if take else [])


def test_a_period_is_reported_only_once_it_is_proved():
    kayles = OctalGame("kayles")
    assert kayles.period(limit=167) is None
    period = kayles.period(limit=168)
    assert kayles.period(limit=167) is None
    assert "Guy and Smith from the first 168 values" in repr(period)
    assert [heap for heap, _ in period.exceptions] == [
        0,
        3,
        6,
        9,
        11,
        15,
        18,
        21,
        22,
        28,
        34,
        39,
        57,
        70,
    ]
    assert SubtractionGame([1, 5000]).period(limit=4000) is None  # It looks like 0, 1, 0, 1, …
    assert GrundysGame().period() is None


def test_a_huge_heap_needs_a_period():
    for rules in OctalGame("officers"), GrundysGame():
        with limits(heaps=2000), pytest.raises(LimitError, match="heaps="):
            _ = rules([2000]).outcome
    with pytest.raises(LimitError, match="100,000,000 heaps"):
        OctalGame("kayles").values(10**9)
    moves = OctalGame("kayles")([10**100]).winning_moves()
    assert moves.count() > 10**98
    assert moves[-1] in moves


def test_values_do_not_wrap():
    assert SubtractionGame(range(1, 65_537))([65_536]).grundy == 65_536


def test_numpy_takes_values_without_a_copy():
    values = OctalGame("0.137").values(50)
    array = np.asarray(values)
    assert np.shares_memory(array, np.asarray(values[10:]))
    assert not array.flags.writeable
    assert values == array.tolist()
    assert values == pickle.loads(pickle.dumps(values))


def test_a_split_is_one_move_in_either_order():
    row = OctalGame("kayles")([2, 10, 3])
    assert row.play(heap="B", take=2, leave=[5, 3]).heaps == (2, 3, 5, 3)
    assert row.play("take 2 from heap B, leaving 5 and 3").heaps == (2, 3, 5, 3)
    assert row.play(heap="A", take=2).heaps == (10, 3)
    assert HeapMove("B", 1) in row.moves()
    assert len(OctalGame("kayles")([10]).moves()) == 10


@pytest.mark.parametrize(
    ("position", "move", "cause"),
    [
        (GrundysGame()([8]), "split heap A into 4 and 4", "may not both be 4"),
        (GrundysGame()([8]), "split heap A into 4 and 5", "leaves 8, not 9"),
        (OctalGame("0.6")([1]), "take 1 from heap A", "may not leave nothing"),
        (SubtractionGame([1, 3])([8]), "take 2 from heap A", "takes 1 or 3"),
        (Wythoff(5, 5), "take 1 from heap A and 2 from heap B", "the same from each"),
    ],
)
def test_illegal_moves_say_why(position, move, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        position.play(move)


def test_the_mex_table():
    rows = [" ".join(line.split()) for line in str(OctalGame("kayles").explain(5)).splitlines()]
    assert rows[-3] == "4 3, 1+2, 2, 1+1 3, 1⊕2, 2, 1⊕1 mex{0, 2, 3} 1"
    assert rows[-1] == "The marked heaps are the P-positions."


@pytest.mark.parametrize(
    "rules", [OctalGame("kayles"), GrundysGame(), SubtractionGame(range(1, 30))]
)
def test_each_mex_follows_from_the_options_that_are_shown(rules):
    table, _ = rules.explain(40).steps()[1]._blocks()
    values, shown = [], set()
    for _, _, worths, _, value in table.rows:
        shown |= {nim_sum(worth) for worth in worths.split(", ") if worth not in ("", "none")}
        if value:
            assert mex(shown) == int(value)
            values.append(int(value))
            shown = set()
    assert values == list(rules.values(40))


def test_one_exception_is_singular():
    assert "there is 1 exception:" in repr(OctalGame("0.1").period())


def test_the_plot():
    matplotlib.use("agg")
    n_positions, p_positions = SubtractionGame([1, 2]).plot(7).lines
    assert list(p_positions.get_xdata()) == [0, 3, 6]
    assert list(n_positions.get_ydata()) == [1, 2, 1, 2]


def test_wythoff_on_fibonacci_pairs_of_a_hundred_digits():
    fibonacci = [1, 2]
    while len(fibonacci) < 484:
        fibonacci.append(fibonacci[-1] + fibonacci[-2])
    assert len(str(fibonacci[476])) == 100
    for a, b in zip(fibonacci[470::2], fibonacci[471::2], strict=True):
        assert Wythoff(a, b).is_p_position
        assert Wythoff(b, a).is_p_position
        for da, db in (1, 0), (0, 1), (1, 1), (-1, 0), (0, -1), (-1, -1):
            neighbour = Wythoff(a + da, b + db)
            reached = [neighbour.play(move) for move in neighbour.winning_moves()]
            assert neighbour.is_n_position
            assert reached
            assert all(position.is_p_position for position in reached)
            assert (Wythoff(a, b) in reached) == (da + db > 0)


@pytest.mark.parametrize(
    "part",
    [slice(None), slice(5, 9000, 7), slice(None, None, -1), slice(9, 2), slice(3, None, 10**30)],
)
def test_slices_of_values_and_their_arrays(part):
    listed, values = list(OctalGame("0.6").values(9500)), OctalGame("0.6").values(9500)[part]
    array = np.asarray(values)
    assert list(values) == [values[i] for i in range(len(values))] == listed[part]
    del values
    gc.collect()
    assert array.tolist() == listed[part]
    assert not array.flags.writeable


def test_an_array_keeps_its_values_while_the_table_grows():
    rules = OctalGame("0.6")
    array = np.asarray(rules.values(1000))
    before = array.tolist()
    assert rules.values(50_000)[:1000] == before == array.tolist()
