"""The layers exchange facts, so that rewording a sentence changes nothing else."""

import bouton as b
import pytest
from bouton._core.declaration import marking_of
from samples import BUILT_IN, ONE_OF_EACH, kayles, take_away


def failure(call, *arguments):
    with pytest.raises(b.NimError) as raised:
        call(*arguments)
    return raised.value


@pytest.mark.parametrize("text", ["xyzzy", "in part A, xyzzy"])
def test_the_example_of_a_move_stays_out_of_the_reason(position, text):
    error = failure(position.play, text)
    assert str(error).startswith(error._reason)
    assert "like" not in error._reason
    assert position.is_terminal or "like '" in str(error)
    # The marker's own advice has blanks, and no move.
    assert "like '" not in b.Exercise(position, "move").grade(move=text).feedback


def test_an_illegal_move_gets_no_example_from_the_marker():
    assert "move to 5" in str(failure(take_away(6).play, "move to 1"))
    feedback = b.Exercise(take_away(6), "move").grade(move="move to 1").feedback
    assert feedback == "Move: illegal: 'move to 1' is no move from 6."


def test_a_limit_keeps_its_advice_out_of_the_reason():
    with b.limits(heaps=50):
        error = failure(lambda: b.OctalGame("0.007")([99]).outcome)
    reason = "a heap of 99 is past the table's limit of 50 heaps"
    assert error._reason == f"{reason}, and the first 50 values prove no period"
    advice = "(`period` can try more); raise it with `with bouton.limits(heaps=...):`"
    assert str(error) == f"{error._reason} {advice}"


MANY = list(range(1, 14))


@pytest.mark.parametrize(
    ("start", "other"),
    [
        (b.Nim([3]), b.Nim([2], misere=True)),
        (b.MooreNim([3], k=1), b.MooreNim([2], k=2)),
        (b.Nimble([3]), b.SilverDollar([2])),
        # The descriptions of these rules are cut short before they differ.
        (b.SubtractionGame([*MANY, 20])([3]), b.SubtractionGame([*MANY, 21])([2])),
        (
            b.Sum([*[b.Nim([1])] * 20, b.MooreNim([3], k=1)]),
            b.Sum([*[b.Nim([1])] * 20, b.MooreNim([2], k=2)]),
        ),
    ],
)
def test_a_position_with_other_rules_is_no_move(start, other):
    assert "other rules" in str(failure(start.play, other))


@pytest.mark.parametrize("position", BUILT_IN, ids=repr)
def test_misere_play_is_switched_without_text(position):
    if position._native.side_to_move():
        assert "mis" in str(failure(position._native.with_misere, True))
        return
    switched = position._native.with_misere(not position.misere)
    assert switched.is_misere() != position.misere
    assert switched.with_misere(position.misere) == position._native


@pytest.mark.parametrize("position", [*ONE_OF_EACH, kayles(5)], ids=repr)
def test_a_game_declares_the_verbs_of_its_own_moves(position):
    moves = (getattr(move, "move", move) for move in position.moves())
    assert {str(move).split()[0] for move in moves} <= marking_of(position).verbs()


@pytest.mark.parametrize("position", [b.Cram(3, 4), b.Northcott("W..B./.B.W."), b.Nim([3, 5, 7])])
def test_a_list_of_moves_may_be_written_as_sentences(position):
    wins = [str(move).capitalize() for move in position.winning_moves()]
    assert len(wins) > 1
    assert b.Exercise(position, "winning_moves").grade(winning_moves=". ".join(wins) + ".")
