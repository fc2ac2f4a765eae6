import pytest
from bouton import Game, IllegalMoveError, LimitError, Match, Nim, Northcott, limits


def test_the_perfect_opponent_keeps_a_win(position):
    match = Match(position, you_start=position.is_p_position)
    while match.winner is None:
        match.play(match.position.moves()[-1])
    assert match.winner == "opponent"
    with pytest.raises(IllegalMoveError, match="over"):
        match.play("anything")


def test_following_the_hints_wins(position):
    match = Match(position, opponent="random", you_start=position.is_n_position, seed=3)
    while match.winner is None:
        match.play(match.hint())
    assert match.winner == "you"


def test_a_losing_opponent_makes_the_game_last():
    match = Match(Nim([5, 9, 12]), you_start=False)
    while match.winner is None:
        match.play(match.hint())
    assert len(match.history) == 5 + 9 + 12


def test_a_seed_repeats_and_seeds_differ():
    def first_move(seed):
        return Match(Nim([10**30]), "random", you_start=False, seed=seed).history

    assert first_move(1) == first_move(1) != first_move(2)


def test_undo_goes_back_to_your_turn():
    match = Match(Nim([3, 4, 5]), you_start=False)
    opening = match.position
    match.play(heap="B", take=1)
    for _ in range(2):
        match.undo()
        assert (match.position, len(match.history)) == (opening, 1)


def test_two_humans_alternate():
    match = Match(Northcott("W.B"), opponent="human")
    assert match.play("advance 1 in row A") is None
    assert match.winner == "you"


def test_a_failed_reply_leaves_the_match_as_it_was():
    start = Game(lambda n: [n + 1])(0)
    match = Match(start)
    with limits(positions=100), pytest.raises(LimitError):
        match.play(to=1)
    assert (match.position, match.history) == (start, ())
