"""`check` and `check_grundy`, for a guess about plain numbers."""

import itertools
import random

import pytest
from bouton import (
    Chomp,
    Game,
    InvalidPositionError,
    LimitError,
    Nim,
    NoGrundyValueError,
    SubtractionGame,
    Wythoff,
    check,
    check_grundy,
    limits,
    search,
)

take_away = SubtractionGame([1, 2, 3])
ring = Game(lambda n: {0: [], 1: [2], 2: [1]}[n])


def in_misere_play(n):
    return take_away([n], misere=True)


def test_a_right_guess_counts_what_was_tried():
    report = check(lambda n: n % 4 == 0, take_away, range(100))
    assert (bool(report), report.checked) == (True, 100)
    assert "not a proof" in str(report)
    assert check(lambda a, b: a == b, start=Nim, rows=range(5), columns=range(7)).checked == 35
    assert check(lambda a, b, c: a ^ b == c, Nim, range(4), range(4), range(4)).checked == 64
    assert check_grundy(lambda a, b: a ^ b, Nim, range(9), (3, 10**30))
    assert "include 2 draws" in str(check(lambda n: n == 0, ring, range(3)))


@pytest.mark.parametrize(
    ("guess", "family", "ranges", "condition", "words"),
    [
        (
            lambda n: n % 4 == 0 or n == 6,
            take_away,
            [range(9)],
            3,
            "that 6 is a P-position, but it is an N-position. The move 'take 2 from heap A' leaves "
            "4, which is a P-position.",
        ),
        (lambda n: n % 2 == 0, take_away, [range(9)], 3, "'take 2 from heap A' wins at once"),
        (lambda n: True, take_away, [[5]], 3, "'take 1 from heap A' wins, since it leaves a P"),
        (
            lambda n: n == 0,
            take_away,
            [range(9)],
            2,
            "that 4 is an N-position, but it is a P-position. Its moves leave 3, 2 and 1, and",
        ),
        (lambda n: n == 0, SubtractionGame([1]), [range(9)], 2, "Every move leaves 1, which is"),
        (lambda n: "N", take_away, [[8]], 2, "Every move leaves an N-position"),
        (lambda n: False, take_away, [range(9)], 1, "the player to move has lost"),
        (
            lambda n: n % 4 == 0,
            in_misere_play,
            [range(9)],
            1,
            "that 0 is a P-position, but it is an N-position. It has no move, so the player to "
            "move has won.",
        ),
        (lambda a, b: a == b == 0, Wythoff, [range(9)] * 2, 2, "that (1, 2) is an N-position"),
        (lambda n: True, ring, [range(3)], None, "that 1 is a P-position, but it is a draw"),
        (lambda n: True, lambda n: Chomp.bar(n, n + 9), [[30]], 3, "would take a long search"),
    ],
)
def test_a_mismatch_is_told_in_the_numbers_of_the_guess(guess, family, ranges, condition, words):
    report = check(guess, family, *ranges)
    assert words in str(report)
    assert report.counterexample.condition == condition
    assert "condition" not in str(report)
    assert "SubtractionGame" not in str(report)
    assert "<img" in report._repr_html_()


def test_the_first_mismatch_is_the_one_that_search_finds():
    dice = random.Random(25)
    for _ in range(60):
        rules, misere = SubtractionGame(dice.sample(range(1, 7), 3)), dice.random() < 0.5
        heaps = [rules([n], misere=misere) for n in range(25)]
        truth = [search(heap).outcome == "P" for heap in heaps]
        flipped = dice.sample(range(25), 2)
        guess = [is_p != (n in flipped) for n, is_p in enumerate(truth)]
        report = check(guess.__getitem__, heaps.__getitem__, range(25))
        wrong = report.counterexample
        assert (wrong.position, report.checked) == (heaps[min(flipped)], min(flipped) + 1)
        assert wrong.move is None or wrong.move in search(wrong.position).winning_moves()


def test_a_wrong_value_comes_with_its_mex():
    report = check_grundy(lambda n: n, take_away, range(9))
    assert str(report) == (
        "Your formula gives 4 the value 4, but its value is 0. That is the least number that is "
        "not the value of an option: mex{1, 2, 3} = 0."
    )
    assert "it has no move" in str(check_grundy(lambda n: 1, take_away, range(9)))
    assert str(check_grundy(lambda n: 0, Nim, [10**20])).endswith(f"its value is {10**20}.")
    with pytest.raises(TypeError, match="must be a number, such as n % 4 without == 0"):
        check_grundy(lambda n: n % 4 == 0, take_away, range(9))
    with pytest.raises(NoGrundyValueError):
        check_grundy(lambda n: 0, in_misere_play, range(9))


@pytest.mark.parametrize("test", [check, check_grundy])
@pytest.mark.parametrize(
    ("guess", "arguments", "error", "advice"),
    [
        (lambda n: n % 4, [take_away([100])], TypeError, "put the rules and a range after"),
        (lambda n: 0, [take_away], TypeError, "say which numbers to try"),
        (lambda n: 0, [take_away([100]), range(9)], TypeError, "give the rules alone"),
        (lambda n: 0, [take_away, 100], TypeError, "a range, such as range(10)"),
        (lambda a, b: 0, [take_away, range(9)], TypeError, "one number from each range"),
        (lambda n: None, [take_away, range(9)], TypeError, "for 0"),
        (lambda n: 0, [take_away, range(0)], InvalidPositionError, "a range is empty"),
        (lambda n: 0, [take_away, itertools.count()], LimitError, "limit of 1,000"),
        (lambda a, b: 0, [Nim, range(99), range(10**30)], LimitError, "limit of 1,000"),
        (True, [take_away, range(9)], TypeError, "a function, such as lambda n"),
    ],
)
def test_a_slip_gets_advice(test, guess, arguments, error, advice):
    with limits(positions=1000), pytest.raises(error) as raised:
        test(guess, *arguments)
    assert advice in " ".join([str(raised.value), *getattr(raised.value, "__notes__", [])])


def test_a_guess_that_expects_a_heap_where_none_is_left_gets_advice():
    with pytest.raises(IndexError, match="put the rules and a range after"):
        check(lambda q: q.heaps[0] % 4 == 0, take_away([100]))


def test_a_family_that_expects_fewer_numbers_gets_advice():
    with pytest.raises(TypeError, match=r"makes the positions was given .* expects 2 numbers"):
        check(lambda a, b: a == b, in_misere_play, range(9), range(9))
