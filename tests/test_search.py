import gc
import itertools
import weakref

import pytest
from bouton import (
    Game,
    InvalidPositionError,
    LimitError,
    MooreNim,
    MooreNimble,
    Nim,
    NoGrundyValueError,
    Northcott,
    Outcome,
    Staircase,
    Sum,
    TurningTurtles,
    check,
    limits,
    search,
)
from samples import take_away


def counted(function):
    calls = []
    return Game(lambda state: calls.append(state) or function(state)), calls


def test_symmetry_is_invisible():
    solution = search(Nim([1, 3]))
    assert solution.size == 8
    assert solution[Nim([1, 0])].remoteness == 1
    assert Nim([3, 1]) not in solution
    with pytest.raises(KeyError, match="cannot be reached"):
        solution[Nim([3, 1])]
    assert set(search(Nim([2, 2, 1])).p_positions()) == {
        Nim(heaps) for heaps in [(0, 0, 0), (1, 1, 0), (2, 2, 0), (1, 0, 1), (0, 1, 1)]
    }
    assert Nim([2, 1]) + Nim([0]) not in search(Nim([1, 2]) + Nim([1]))


def test_a_chain_of_a_million():
    assert search(Game(lambda n: [n - 1] * (n > 0))(10**6)).remoteness == 10**6


def test_cycles_give_draws_and_no_values():
    game = Game({"a": ["b"], "b": ["a"], "c": ["a", "end"], "end": []}.get)
    solution = search(game("c"))
    assert (solution.outcome, solution[game("a")].outcome) == (Outcome.N, Outcome.DRAW)
    assert solution[game("a")].remoteness is None
    assert game("c").judge(to="a").kind == "drawing"
    assert (game("a") + Nim([1])).outcome is Outcome.DRAW
    for position in game("c"), take_away(3, misere=True), game("c") + Nim([1]):
        with pytest.raises(NoGrundyValueError):
            _ = position.grundy


def test_the_theorems_pass_the_check():
    for start in Nim([3, 4, 5]), Staircase([2, 3, 2, 2]):
        report = check(lambda q: q.nim_sum == 0, start)
        assert report
        assert report.checked == search(start).size
        assert "not a proof" in str(report)
    assert check(
        lambda q: q.nim_k_sum == 0, [MooreNim([3, 4, 5], k=2), MooreNimble([3, 4, 4], k=2)]
    )
    assert check(lambda q: q.outcome, [take_away(9), take_away(9) + Nim([2])])


def test_misere_turtles_is_not_misere_nim():
    report = check(
        lambda q: Nim(q.heads, misere=True).outcome, TurningTurtles("HHHHH", misere=True)
    )
    assert report.counterexample.position == TurningTurtles("HHHTT", misere=True)
    assert report.counterexample.condition == 3


def test_each_condition_has_its_sentence():
    assert str(check(lambda q: not any(q.steps), Staircase([3, 3]))) == (
        "You call Staircase([0, 1]) an N-position, but none of its moves reaches a position that "
        "you call P (condition 2)."
    )
    assert check(lambda q: False, Nim([2])).counterexample.condition == 1
    wrong = check(lambda q: True, Nim([2])).counterexample
    assert (wrong.position, wrong.condition, str(wrong.move)) == (Nim([1]), 3, "take 1 from heap A")
    drawn = check(lambda q: q.state == 0, Game(lambda n: [1 - n])(0))
    assert drawn.counterexample.condition is None
    assert "draw" in str(drawn)


def test_a_claim_need_not_be_symmetric():
    report = check(lambda q: q.nim_sum == 0 or q.heaps == (2, 1), Nim([3, 3]))
    assert report.counterexample.position == Nim([2, 1])


def test_a_claim_must_say_yes_or_no():
    with pytest.raises(TypeError, match="== 0"):
        check(lambda q: q.nim_sum, Nim([1]))
    with pytest.raises(InvalidPositionError, match="nothing would be checked"):
        check(lambda q: True, [])


def test_results_are_remembered():
    game, calls = counted(lambda n: range(max(n - 3, 0), n))
    assert [game(n).grundy for n in range(10_000)] == [n % 4 for n in range(10_000)]
    assert len(calls) <= 20_000


@pytest.mark.parametrize("asked_again", [8, 12])
def test_a_changed_global_is_noticed(asked_again):
    takes = [1, 2, 3]
    game = Game(lambda n: [n - t for t in takes if t <= n])
    assert [game(n).grundy for n in range(8, -1, -1)] == [0, 3, 2, 1, 0, 3, 2, 1, 0]
    takes[:] = [1, 2, 3, 4]
    assert game(asked_again).grundy == asked_again % 5


@pytest.mark.parametrize("how", ["forget", "drop", "drop a cycle"])
def test_the_memory_goes(how):
    class State:
        pass

    made = []

    def options(state, owner=[]):  # noqa: B006
        made.append(weakref.ref(end := State()))
        return [end] if state == "start" else []

    game = Game(options)
    if how == "drop a cycle":
        options.__defaults__[0].append(game)
    assert game("start").is_n_position
    assert made[0]() is not None
    if how == "forget":
        game.forget()
    else:
        del game, options
    gc.collect()
    assert made[0]() is None


def test_a_solution_outlives_forget():
    game = Game(lambda n: range(n))
    solution, moves = search(game(3)), game(3).moves()
    game.forget()
    assert solution[game(2)].winning_moves()[0].to == 0
    assert [move.to for move in moves] == [0, 1, 2]


def test_a_state_listed_twice_is_one_move():
    assert [move.to for move in Game(lambda n: [1, 0, 1] if n > 1 else [])(2).moves()] == [1, 0]


def test_the_users_exception_arrives_unchanged():
    error = TypeError("mine")

    def options(n):
        yield n - 1
        if n == 2:
            raise error

    with pytest.raises(TypeError) as caught:
        search(Game(options)(4) + Nim([1]))
    assert caught.value is error


@pytest.mark.parametrize(
    ("options", "state", "advice"),
    [
        (lambda n: None, 1, r"return \[\]"),
        (lambda n: [[n]], 1, "tuple"),
        (list, [1], "tuple"),
        (lambda s: s[1:], "ab", "list"),
    ],
)
def test_slips_in_the_function_are_explained(options, state, advice):
    with pytest.raises(TypeError, match=advice):
        search(Game(options)(state))


def test_the_function_may_ask_about_other_positions():
    @Game
    def careful(n):
        return [m for m in (n - 1, n - 2) if m >= 0 and careful(m).grundy >= 0]

    assert careful(60).is_p_position


@pytest.mark.parametrize(
    ("options", "limit"),
    [(lambda n: [n + 1], "positions"), (itertools.count, "positions"), (itertools.repeat, "moves")],
)
def test_endless_games_meet_a_limit(options, limit):
    with limits(positions=1000, moves=100_000), pytest.raises(LimitError, match=f"limits.{limit}="):
        search(Game(options)(0))


def test_limits_nest_and_end():
    with limits(positions=4), limits(moves=1000):
        assert search(Nim([3])).grundy == 3
        with pytest.raises(LimitError):
            search(Nim([4]))
    assert search(Nim([4])).grundy == 4


def test_a_sum_searches_only_what_it_must():
    with limits(positions=30):
        assert str((Nim([10**30]) + take_away(21)).best_move()).endswith(
            f"{10**30 - 1} from heap A"
        )


def test_a_winning_move_may_raise_a_value():
    assert [str(move) for move in (take_away(4) + Nim([1])).winning_moves()] == [
        "in part B, take 1 from heap A",
        "in part A, move to 1",
    ]


def test_the_turn_passes_in_a_sum():
    assert (Nim([2]) + Northcott("W.B")).play(part="A", heap="A", take=1).parts[1].turn == "black"


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Northcott("W.B") + Northcott("W.B", turn="black"), "must agree"),
        (lambda: Nim([1]) + Nim([1], misere=True), "part B is misère"),
        (lambda: Sum([Northcott("W.B")], misere=True), "not offered"),
        (lambda: (Nim([1]) + take_away(1)).to_json(), "Python function"),
    ],
)
def test_impossible_sums(make, cause):
    with pytest.raises(InvalidPositionError, match=cause):
        make()


def test_states_with_one_hash_are_told_apart():
    class Heap(int):
        def __hash__(self):
            return self % 2

    take_any = Game(lambda n: [Heap(left) for left in range(n)] * 2)
    assert [take_any(Heap(n)).grundy for n in (70, 3, 150)] == [70, 3, 150]
    assert len(take_any(Heap(150)).moves()) == 150


def test_a_mistyped_state_does_not_spoil_a_game():
    take_any = Game(range)
    take_any(2.0)
    assert take_any(5).grundy == 5
    with pytest.raises(TypeError):
        take_any(7.0).moves()
    assert take_any(9).grundy == 9


def test_text_that_fits_two_states_is_no_move():
    class Heap(int):
        def __repr__(self):
            return "heap"

    position = Game(lambda n: map(Heap, range(n)))(2)
    assert "several states" in str(position.judge("move to heap"))
    assert position.play(to=Heap(0)).is_terminal
