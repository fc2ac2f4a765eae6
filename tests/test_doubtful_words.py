"""Counts, ordinals and second moves in the text of a known move never make it another move."""

import random
import re
from itertools import permutations

import bouton as b
import pytest
from samples import SAMPLES

NUMBERS = "zero one two three four five six seven eight nine ten".split()  # noqa: SIM905
ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()  # noqa: SIM905
NOUNS = "coin|heap|row|column|square|step|edge|loop"
LABELS = r"(?:\b(?:\d+|[A-Z]\d*)\b(?:, | and )?)+(?<!, )(?<! and )"

# Small labels and sizes are the ones that a count or an ordinal can be taken for.
CROWDED = [
    *(b.CoinTurningGame(name)("HHHHH") for name in ("twins", "mock turtles", "ruler", "grunt")),
    b.TurningTurtles("HHHH"),
    b.TartanGame("turning corners")("TTTT/THHH/THHH"),
    b.TartanGame("rugs")("HHH/HHH"),
    b.Nim([2, 1, 3]),
    b.Nimble([1, 2, 3, 5]),
    b.MooreNimble([1, 2, 4], k=2),
    b.OctalGame("kayles")([1, 2, 7]),
    b.Staircase([1, 2, 3]),
    b.Hackenbush.stalks([2, 1, 2]),
]
POSITIONS = pytest.mark.parametrize("position", [*SAMPLES, *CROWDED], ids=repr)


def some_moves(position):
    moves = list(position.moves())
    return random.Random(repr(position)).sample(moves, min(12, len(moves)))


def leaves(position, text):
    """The position after it, "illegal", or `None` if it is unread."""
    if b.Exercise(position, "move").read(move=text).unread:
        return None
    return "illegal" if position.judge(text).kind == "illegal" else position.play(text)


def with_counts(text):
    """The same move, with a true count before one of its nouns or lists."""
    for found in re.finditer(rf"(?:the |an? )?(?:({NOUNS})(s?) )?({LABELS})?(?<=[\w ])", text):
        noun, plural, labels = found.groups()
        if not (noun or (labels and " and " in labels)):
            continue
        count = len(re.split(", | and ", labels)) if labels else 1
        if plural and count == 1:
            continue
        things = f"{noun or 'heap'}{'s' * (count > 1)}"
        for said in count, NUMBERS[count]:
            for form in (
                "{0} {1} {2}",
                "the {0} {1} {2}",
                "{0} {1}: {2}",
                "{0} {1} ({2})",
                "{0}: {2}",
            ):
                if labels or form == "{0} {1} {2}":
                    words = form.format(said, things, labels or "")
                    yield f"{text[: found.start()]}{words}{text[found.end() :]}"


def first_label(position, noun):
    """The label of the thing that a person calls the first."""
    rules = getattr(position, "rules", None)
    if isinstance(rules, b.TartanGame):
        return rules._sides[noun == "column"].first
    return getattr(rules, "first", 1) if noun in ("coin", "step") else 0


def with_ordinals(position, text):
    """The same move, with the things of one list named by their places."""
    for found in re.finditer(
        rf"({NOUNS})(s?) ((?:(?:\d+|[A-Z])\b(?:, | and (?=\d+\b(?! from)))?)+)(?<!, )", text
    ):
        noun, plural, labels = found.groups()
        places = [
            int(label) - first_label(position, noun) if label.isdigit() else ord(label) - ord("A")
            for label in re.split(", | and ", labels)
        ]
        if max(places) < len(ORDINALS):
            for name in ORDINALS.__getitem__, lambda at: f"{at + 1}{ORDINALS[at][-2:]}":
                listed = " and ".join(map(name, places))
                for words in f"the {listed} {noun}{plural}", f"the {listed}", f"{listed} {noun}":
                    yield f"{text[: found.start()]}{words}{text[found.end() :]}"
    yield from (f"first {text}", f"{text} first", f"First, {text}", f"first move: {text}")
    yield from (f"1. {text}", f"2, so {text}", f"1 winning move: {text}", f"just one: {text}")


def with_nouns_last(text):
    """The numbers then look like counts, as in "turn the 3 and 1 coins"."""
    yield re.sub(rf"((?:{NOUNS})s?) (\d+(?:(?:, | and )\d+\b(?! from))*)", r"the \2 \1", text)


@POSITIONS
def test_a_count_or_an_ordinal_is_read_as_it_is_meant_or_not_at_all(position):
    for move in some_moves(position):
        said = str(move)
        for text in *with_counts(said), *with_ordinals(position, said), *with_nouns_last(said):
            assert leaves(position, text) in (None, position.play(move)), text


def test_the_texts_have_counts_and_ordinals_that_are_read():
    turtles = b.TurningTurtles("HHHH")
    counted = set(with_counts("turn coins 4 and 2"))
    placed = set(with_ordinals(turtles, "turn coins 4 and 2"))
    assert {"turn the two coins 4 and 2", "turn 2 coins: 4 and 2"} <= counted
    assert {"turn the fourth and second coins", "turn the 4th and 2nd"} <= placed
    for texts in counted, placed:
        assert b.TurningTurtles("HTHT") in {leaves(turtles, text) for text in texts}


@POSITIONS
def test_two_moves_that_run_together_are_no_move(position):
    for one, other in permutations(some_moves(position)[:7], 2):
        assert leaves(position, f"{one} {other}") is None, (one, other)


@pytest.mark.parametrize("between", [" ", ", ", " and ", "; "])
def test_a_losing_move_cannot_hide_in_a_winning_one(between):
    row = b.OctalGame("kayles")([5])
    text = between.join(["take 1 from heap A", "take 1 from heap A, leaving 2 and 2"])
    assert (
        b.Exercise(row, ["move", "winning_moves"]).grade(move=text, winning_moves=text).score == 0
    )
