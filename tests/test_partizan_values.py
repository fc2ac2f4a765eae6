"""`GameValue` as Python sees it. The crate's own tests hold the mathematics against search."""

import copy
import pickle
import random
from fractions import Fraction

import numpy as np
import pycgt
import pytest
from bouton import (
    Game,
    GameValue,
    InvalidPositionError,
    LimitError,
    Nim,
    Nimber,
    NoGrundyValueError,
    Northcott,
    OctalGame,
    Outcome,
    OutcomeClass,
    limits,
)

G = GameValue
UP, STAR = G("↑"), G("*")


def random_pair(dice, depth, centre=0):
    """One form, as our value and as pycgt's. Left's options tend upwards, so many are hot."""
    if depth == 0 or dice.random() < 0.15:
        number, star = (
            centre + Fraction(dice.choice([0, 0, 0, 1, -2]), 4),
            dice.choice([0, 0, 1, 2]),
        )
        return G(number) + Nimber(star), pycgt.number(number) + pycgt.nimber(star)
    left, right = (
        [
            random_pair(dice, depth - 1, centre + sign * dice.randrange(4))
            for _ in range(dice.randint(1, 2))
        ]
        for sign in (1, -1)
    )
    ours = G(left=[pair[0] for pair in left], right=[pair[0] for pair in right])
    return ours, pycgt.canonical(
        pycgt.game([pair[1] for pair in left], [pair[1] for pair in right])
    )


def test_forms_stops_means_and_temperatures_agree_with_pycgt():
    dice, hot = random.Random(1474), 0
    for _ in range(300):
        ours, theirs = random_pair(dice, 3)
        assert G(pycgt.render(theirs)) == ours
        assert ours.birthday == pycgt.birthday(theirs)
        assert (ours.left_stop, ours.right_stop) == tuple(pycgt.stops(theirs))
        assert (ours.mean, ours.temperature) == (pycgt.mean(theirs), pycgt.temperature(theirs))
        hot += ours.temperature > 0
    assert hot > 150


@pytest.mark.parametrize(
    ("given", "text"),
    [
        (3, "3"),
        (np.int8(-3), "-3"),
        (Fraction(6, 8), "3/4"),
        (-0.375, "-3/8"),
        (np.float64(2), "2"),
        (2**-30, f"1/{2**30}"),
        (Nimber(2), "*2"),
        (Nim([1, 2]), "*3"),
        (Nim([2]) + OctalGame("kayles")([4]), "*3"),
        (Game(range)(5), "*5"),
        (UP, "↑"),
        ("{0|1}", "1/2"),
    ],
)
def test_what_makes_a_value_also_makes_an_option(given, text):
    assert str(G(given)) == repr(G(given)) == f"{G(given)}" == text
    assert G(left=[given], right=(option for option in [-9])) == G(f"{{{text}|-9}}")


def test_a_side_may_be_left_out():
    assert (G(left=[0]), G(right={0, "*"}), G(left=[])) == (1, -1, 0)


@pytest.mark.parametrize(
    ("call", "error", "reason"),
    [
        (lambda: G(Fraction(1, 3)), InvalidPositionError, "1/3 is the value of no short game"),
        (lambda: UP + Fraction(1, 3), InvalidPositionError, "no short game"),
        (lambda: G(0.1), InvalidPositionError, "rounded"),
        (lambda: G(1e30), InvalidPositionError, "rounded"),
        (lambda: G(float("inf")), InvalidPositionError, "no short game"),
        (lambda: G("{0|\ud800}"), InvalidPositionError, "character 4"),
        (lambda: G(Nim([2], misere=True)), NoGrundyValueError, "misère"),
        (lambda: G(Game.from_graph({0: [0]})(0)), NoGrundyValueError, "cycle"),
        (lambda: G(Northcott("W..B") + Nim([1])), InvalidPositionError, "whose turn"),
        (lambda: G(), TypeError, "a value must be text"),
        (lambda: G(True), TypeError, "bool"),
        (lambda: G([0, 1]), TypeError, "list"),
        (lambda: G(0, left=[0]), TypeError, "not both"),
        (lambda: G(left="0,*"), TypeError, "a list of options"),
        (lambda: G(right=0), TypeError, "a list of options"),
        (lambda: G(left=[None]), TypeError, "each option"),
        (lambda: UP + "*", TypeError, r"GameValue\('\*'\)"),
        (lambda: UP < None, TypeError, "not supported"),
        (lambda: UP * STAR, TypeError, "cannot be multiplied"),
        (lambda: 0.5 * UP, TypeError, "whole number"),
        (lambda: bool(UP), TypeError, "neither true nor false"),
        (lambda: bool(UP.outcome_class), TypeError, "neither true nor false"),
        (lambda: UP.as_fraction(), InvalidPositionError, "↑ is not a number"),
        (lambda: G("Tiny(1)").atomic_weight, InvalidPositionError, "not all-small"),
        (lambda: UP.cool(-1), InvalidPositionError, "negative"),
        (lambda: UP.cool("*"), InvalidPositionError, "not a number"),
        (lambda: UP.cool(None), TypeError, "a number"),
        (lambda: setattr(UP, "left", ()), AttributeError, "cannot be changed"),
    ],
)
def test_a_slip_is_named(call, error, reason):
    with pytest.raises(error, match=reason):
        call()


def test_numbers_and_nimbers_mix_with_values_on_either_side():
    half = Fraction(1, 2)
    assert [
        str(g) for g in (1 + UP, UP - 1, half - UP, Nimber(2) + UP, Nimber(2) - UP, -3 * UP)
    ] == [*("1↑", "-1↑", "1/2↓", "↑*2", "↓*2", "↓3")]
    assert sum([UP, STAR, UP]) == UP * 2 + STAR == np.int64(2) * UP + STAR
    assert 0 < UP <= half
    assert half >= G("1/2") > 0.25
    assert not any([STAR < 0, STAR <= 0, STAR == 0, STAR >= 0, STAR > 0, UP < UP])
    for plain in 0, -1, 10**30, half, 0.75, Nimber(1), Nimber(2**70):
        assert G(plain) == plain == G(plain)
        assert hash(G(plain)) == hash(plain)
    assert len({G("{0|*}"), UP, G("{2|0}"), G("1±1"), G(2), G("*2")}) == 4
    assert all(G(0) != other for other in (Fraction(1, 3), float("nan"), "0", None, Nim([]), False))


def test_outcome_classes_print_as_their_letters():
    classes = [G(text).outcome_class for text in ("↑", "-1/8", "±1", "{*|*}")]
    assert classes == list(OutcomeClass)
    assert [str(each) for each in classes] == list("LRNP")
    assert classes[3] == Outcome.P


def test_the_members_of_a_value():
    g = G("{3||2|-4}")
    assert (g.left, g.right, g.birthday) == ((3,), (G("{2|-4}"),), 6)
    figures = g.left_stop, g.right_stop, g.mean, g.temperature
    assert figures == (3, 2, 2, 1)
    assert {type(figure) for figure in figures} == {Fraction}
    assert g.cool("1/2") == g.cool(0.5) == g.cool(Fraction(1, 2)) == G("{5/2||2|-3}")
    assert G("{↑3|⇓}").atomic_weight == G("{1|0}")
    kinds = [
        (g.is_number, g.is_infinitesimal, g.is_all_small)
        for g in map(G, ["0", "1", "↑", "Tiny(1)"])
    ]
    assert kinds == [
        (True, True, True),
        (True, False, False),
        (False, True, True),
        (False, True, False),
    ]


def test_numbers_of_any_size_survive_text_and_pickles():
    huge = Fraction(10**5000 + 1, 2**20_000) + 10**6000 * UP + Nimber(10**7000)
    assert G(str(huge)) == huge
    assert huge.mean == Fraction(10**5000 + 1, 2**20_000)
    assert (huge - huge.mean).atomic_weight == 10**6000
    past_the_digits_of_text = G(left=[2**400_000], right=[huge])
    assert pickle.loads(pickle.dumps(past_the_digits_of_text)) == past_the_digits_of_text


def test_a_deep_value_with_enormous_text_is_shown_at_once_and_pickled_whole():
    g = G(0)
    for step in range(1, 3000):
        g = G(left=[g, G(left=[step], right=[g])], right=[-step])
    assert str(g).endswith("…")
    assert max(len(str(g)), len(g._repr_latex_()), len(g.tree().to_svg())) < 20_000
    assert pickle.loads(pickle.dumps(g)) == copy.deepcopy(g) == g


@pytest.mark.parametrize(
    "call", [lambda: G("{0|↓*}") + Nimber(10**30), lambda: G(Nimber(10**30)).left]
)
def test_what_could_never_be_listed_is_refused_at_once(call):
    with pytest.raises(LimitError, match="positions"):
        call()


def test_sums_keep_to_the_limits():
    with limits(moves=1000), pytest.raises(LimitError, match="moves"):
        G("{0|↓*}") + Nimber(30)
    assert len((G("{0|↓*}") + Nimber(30)).left) > 25
