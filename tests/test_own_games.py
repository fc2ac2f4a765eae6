"""Games of one's own: parts, pruning and cycles. nim-core judges the searches on more games."""

import itertools
import os
import pickle
import random
import subprocess
import sys
from collections import Counter
from fractions import Fraction

import networkx
import numpy
import pandas
import pytest
from bouton import (
    Game,
    GameMove,
    IllegalMoveError,
    Infinite,
    InvalidPositionError,
    LimitError,
    Match,
    Nim,
    NoGrundyValueError,
    Northcott,
    Split,
    check_grundy,
    limits,
    search,
)

ANSWERS = {"P": "is a P-position:", "N": "is an N-position:", "draw": "is a draw:"}


def lasker(n):
    return [*range(n), *(Split(a, n - a) for a in range(1, n // 2 + 1))]


def laskers_formula(n):
    return max(0, n + [-1, 0, 0, 1][n % 4])


def node_kayles(graph):
    def options(free):
        for vertex in free:
            rest = graph.subgraph(free - {vertex, *graph[vertex]})
            yield Split(*map(frozenset, networkx.connected_components(rest)))

    return Game(options, finite=True)(frozenset(graph))


def test_a_split_is_a_value():
    split = Split(5, Split(2, (1, 2)), Split())
    assert split.parts == (5, 2, (1, 2))
    assert split == Split((1, 2), 2, 5.0) == pickle.loads(pickle.dumps(split))
    assert hash(split) == hash(Split((1, 2), 2, 5))
    assert Split(1, 1, 2) != Split(1, 2, 2) != (1, 2, 2)
    assert repr(split) == "Split(5, 2, (1, 2))"
    with pytest.raises(AttributeError):
        split.parts = ()
    for parts in [1, 2], (n for n in (1, 2)):
        with pytest.raises(TypeError, match=r"Split\(\*parts\)"):
            Split(parts)


def test_a_move_goes_to_the_whole_next_state():
    rules = Game(lambda n: [Split(), Split(1), Split(1, 1), 1] if n == 2 else [])
    assert [move.to for move in rules(2).moves()] == [Split(), 1, Split(1, 1)]
    assert [move.to for move in rules(Split(2, 7)).moves()] == [7, Split(1, 7), Split(1, 1, 7)]
    assert rules(Split(2)) == rules(2)
    assert len(rules(Split(2, 2)).moves()) == 3


@pytest.mark.parametrize("finite", [False, True])
def test_each_part_is_solved_once(finite):
    calls = Counter()
    rules = Game(lambda n: calls.update([n]) or lasker(n), finite=finite)
    with limits(positions=301):
        assert rules(300).grundy == 299
        assert set(calls.values()) == {1}
        assert [rules(n).grundy for n in range(301)] == list(map(laskers_formula, range(301)))
        assert rules(Split(300, 299, 7)).grundy == 299 ^ 300 ^ 8


def test_node_kayles():
    """OEIS A316632 and A002187."""
    grids = [node_kayles(networkx.grid_2d_graph(3, n)).grundy for n in range(1, 7)]
    assert grids == [2, 1, 1, 0, 3, 3]
    paths = [node_kayles(networkx.path_graph(n)).grundy for n in range(17)]
    assert paths == [0, 1, 1, 2, 0, 3, 1, 1, 0, 3, 3, 2, 2, 4, 0, 5, 2]


def random_rules(dice, has_cycles):
    def option(n):
        if has_cycles and n < 4:
            return dice.randrange(4)
        count = dice.choice([0, 1, 1, 1, 2, 2, 3])
        return Split(*(dice.randrange(-(-n // count)) for _ in range(count)))

    return [[option(n) for _ in range(dice.randrange(4 if n else 1))] for n in range(8)]


@pytest.mark.parametrize("misere", [False, True])
@pytest.mark.parametrize("kind", ["finite", "unknown", "cycles"])
def test_random_games_agree_with_a_search_on_plain_tuples(kind, misere):
    dice = random.Random(kind)
    for _ in range(150):
        table = random_rules(dice, kind == "cycles")

        def flat(state):
            return tuple(sorted(Split(state).parts))

        def plain(parts, table=table):
            return [
                flat(Split(*parts[:at], option, *parts[at + 1 :]))
                for at, part in enumerate(parts)
                for option in table[part]
            ]

        rules = Game(table.__getitem__, finite=kind == "finite")
        for state in 7, Split(dice.randrange(8), dice.randrange(8)), 6:
            ours, judge = (
                rules(state, misere=misere),
                search(Game(plain)(flat(state), misere=misere)),
            )
            wins = {move.to for move in judge.winning_moves()}
            assert ours.outcome == judge.outcome
            assert sorted(flat(move.to) for move in ours.winning_moves()) == sorted(wins)
            assert not wins or flat(ours.best_move().to) in wins
            assert ours.outcome == search(ours).outcome
            if kind != "cycles" and not misere:
                assert ours.grundy == ours.loopy_grundy == judge.grundy
            assert ANSWERS[judge.outcome] in str(ours.explain())


def test_a_query_skips_what_cannot_matter():
    calls = []

    def options(n):
        calls.append(n)
        return [0, n - 1] if n else []

    rules = Game(options, finite=True)
    assert (rules(10**9).outcome, rules(10**9).best_move().to) == ("N", 0)
    assert set(calls) == {10**9, 0}
    with limits(positions=1000), pytest.raises(LimitError):
        search(rules(10**9))


def test_a_large_game_is_explained_by_its_options_outcomes():
    rules = Game(lambda n: [0, n - 1] if n else [], finite=True)
    text = " ".join(str(rules(10**9).explain()).split())
    assert "It finds who wins each option" in text
    assert "move to 0" in text


def test_pruning_needs_no_stack_and_keeps_the_limits():
    chain = Game(lambda n: [n - 1] if n else [], finite=True)
    assert chain(300_001).outcome == "N"
    with limits(positions=1000), pytest.raises(LimitError):
        _ = Game(lambda n: [n + 1], finite=True)(0).outcome


@pytest.mark.parametrize("ask", [lambda p: p.outcome, lambda p: p.grundy, search])
def test_a_cycle_in_a_finite_game_is_shown(ask):
    with pytest.raises(InvalidPositionError, match=r"cycle: 1 → 2 → 3 → 1$"):
        ask(Game(lambda n: [n % 3 + 1], finite=True)(0))


@pytest.mark.parametrize(
    ("graph", "values"),
    [
        ([[1], [2, 0], []], [0, 1, 0]),
        ([[1], [0], [3], []], [Infinite(), Infinite(), 1, 0]),
        ([[1, 2], [0, 3], [], []], [Infinite({0}), Infinite({0}), 0, 0]),
        ([[1], [0], [0, 3], []], [Infinite(), Infinite(), Infinite({0}), 0]),
    ],
)
def test_smiths_values(graph, values):
    rules = Game.from_graph(dict(enumerate(graph)))
    assert [rules(vertex).loopy_grundy for vertex in range(len(graph))] == values
    for vertex, value in enumerate(values):
        assert (rules(vertex) + Nim([10**30])).loopy_grundy == value ^ 10**30
        assert rules(Split(vertex, 0)).loopy_grundy == value ^ values[0]
    assert f"So the value is {values[0]}." in " ".join(str(rules(0).explain()).split())
    with pytest.raises(NoGrundyValueError, match="cycle"):
        _ = rules(0).grundy
    with pytest.raises(NoGrundyValueError, match="misère"):
        _ = rules(0, misere=True).loopy_grundy


def test_a_cycle_beside_northcotts_game():
    dice = random.Random(1)
    for _ in range(60):
        graph = {vertex: dice.sample(range(5), dice.randrange(3)) for vertex in range(5)}
        total = Game.from_graph(graph)(0) + Northcott(dice.choice(["W..B.", ".WB..", "W.B/W.B"]))
        judge = search(total)
        assert (total.outcome, set(total.winning_moves())) == (
            judge.outcome,
            set(judge.winning_moves()),
        )


def test_the_computer_does_not_go_round_in_circles():
    rules = Game.from_graph({0: [1], 1: [0, 2]})
    match = Match(rules(0) + Nim([10**30, 10**30]))
    assert match.play(part="A", to=1).move == GameMove(2)


@pytest.mark.parametrize(
    ("graph", "error", "cause"),
    [
        (networkx.path_graph(3), TypeError, "no direction"),
        ([(1, 2)], TypeError, "a dict from each vertex"),
        ({"a": "bc"}, TypeError, "successors of 'a' must be a list"),
        ({1: 2}, TypeError, "successors of 1 must be a list"),
        ({1: [Split(2, 3)]}, TypeError, "cannot be a vertex"),
        ({}, InvalidPositionError, "no vertex"),
        ({1: [2]}, InvalidPositionError, "no vertex 0; it has 1, 2"),
    ],
)
def test_what_is_no_graph(graph, error, cause):
    with pytest.raises(error, match=cause):
        Game.from_graph(graph)(0)


def test_a_graph_is_copied_and_pickles():
    graph = networkx.DiGraph([(0, 1), (1, 2)])
    rules = Game.from_graph(graph, name="Path")
    graph.add_edge(0, 2)
    copy = pickle.loads(pickle.dumps(rules(0)))
    assert (rules(0).outcome, copy.outcome) == ("P", "P")
    assert str(copy.explain()).startswith("Path")


def test_a_formula_for_the_value():
    rules = Game(lasker)
    report = check_grundy(lambda q: laskers_formula(q.state), rules(Split(200, 3)))
    assert (bool(report), report.checked) == (True, 201)
    wrong = check_grundy(lambda q: q.state, [rules(2), rules(50)]).counterexample
    assert (wrong.position, wrong.claimed, wrong.grundy) == (rules(3), 3, 4)
    assert "mex{0, 1, 2, 3} = 4" in str(wrong)
    report = check_grundy(lambda q: numpy.int64(q.heaps[0]), Nim([1, 1]))
    assert pickle.loads(pickle.dumps(report)).counterexample.position == Nim([0, 1])


@pytest.mark.parametrize(
    ("formula", "start", "error"),
    [
        (lambda q: q.nim_sum == 0, Nim([1]), TypeError),
        (lambda q: None, Nim([1]), TypeError),
        (lambda q: -1, Nim([1]), InvalidPositionError),
        (lambda q: 0, [], InvalidPositionError),
        (lambda q: 0, Nim([1], misere=True), NoGrundyValueError),
        (lambda q: 0, Game(lambda n: [1 - n])(0), NoGrundyValueError),
    ],
)
def test_a_formula_that_cannot_be_checked(formula, start, error):
    with pytest.raises(error):
        check_grundy(formula, start)


def test_a_solution_as_a_list_and_a_table():
    rules = Game.from_graph({0: [1, 2], 1: [1]})
    solution = search(rules(0))
    assert list(solution) == [rules(0), rules(1), rules(2)]
    assert solution.to_pandas().to_dict("list") == {
        "position": list(solution),
        "outcome": ["N", "draw", "P"],
        "grundy": [None, None, 0],
        "remoteness": [1, None, 0],
    }
    assert solution.to_pandas()["grundy"].dtype == pandas.Int64Dtype()


def test_a_move_has_the_same_text_in_every_process():
    code = (
        "from bouton import *; from collections import namedtuple; S = namedtuple('S', 'left')\n"
        "to = Split(S(frozenset('dcba')), frozenset({'x', 10, 9}))\n"
        "p = Game(lambda s: [to] if s == 0 else [])(0)\n"
        "print(p.best_move()); p.play(f'move to {to!r}')"
    )
    for seed in "123":
        done = subprocess.check_output(
            [sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": seed}, text=True
        )
        assert done.strip() == (
            "move to Split(S(left=frozenset({'a', 'b', 'c', 'd'})), frozenset({9, 10, 'x'}))"
        )


@pytest.mark.parametrize(
    ("to", "text"),
    [
        (frozenset("ab"), "move to frozenset({'b', 'a'})"),
        (frozenset("ab"), "{b, a}"),
        (frozenset(), "move to {}"),
        (numpy.int64(3), "move to 3"),
        (numpy.int64(3), "move to np.int64(3)"),
        ((numpy.int64(3), "a, )"), "(3, 'a, )')"),
        (Split(2, 10), "Split(10, 2)"),
        (Split(2, 10), "move to 10 + 2"),
        (Split(2, 10), "leave 10 and 2"),
    ],
)
def test_a_state_as_people_type_it(to, text):
    position = Game(lambda state: ["other", to] if isinstance(state, str) else [])("start")
    assert position.play(text).state == to
    assert position.play(str(position.moves()[1])).state == to


def test_a_state_that_compares_by_identity():
    def without_a_vertex(graph):
        return [graph.subgraph(set(graph) - {vertex}).copy() for vertex in graph]

    with pytest.raises(TypeError, match=r"Graph compares by identity.*frozenset of its edges"):
        Game(without_a_vertex)(networkx.path_graph(3))

    class Heap:
        pass

    position = Game(lambda state: [(Heap(), 1)] if state == 0 else [])(0)
    with pytest.raises(TypeError, match=r"Heap compares by identity.*dataclass"):
        position.play(position.best_move())
    start, end = Heap(), Heap()
    position = Game({start: [end], end: []}.get)(start)
    assert position.play(position.best_move()).state is end


def test_a_librarys_docstring_is_not_the_rules():
    text = str(Game(networkx.DiGraph([(0, 1)]).successors)(0).explain())
    assert "The moves are those that successors gives." in text


def test_a_match_goes_on_by_changed_rules():
    amounts = [1]
    rules = Game(lambda n: [n - amount for amount in amounts if amount <= n])
    match = Match(rules(9) + Nim([0]), "human")
    match.play(part="A", to=8)
    amounts[:] = [3]
    rules.forget()
    with pytest.raises(IllegalMoveError):
        match.play(part="A", to=7)
    match.play(match.position.moves()[0])
    assert [move.move.to for move in match.history] == [8, 5]
    match.undo()
    match.undo()
    assert match.hint().move.to == 6


def test_equal_numbers_are_one_state():
    options = [2**64, float(2**64), Fraction(2**64), 8, (2**64,), (float(2**64),), (8,)]
    assert len(Game(lambda n: options if n == 0 else [])(0).moves()) == 4


def test_powers_of_two_do_not_collide():
    comparisons = itertools.count()

    class Pair(tuple):
        __hash__ = tuple.__hash__

        def __eq__(self, other):
            next(comparisons)
            return tuple.__eq__(self, other)

    doubling = Game(lambda pair: [Pair((2 * pair[0], 1))] if pair[0] < 2**6000 else [])
    assert doubling(Pair((1, 1))).outcome == "P"
    assert next(comparisons) < 3 * 6000


@pytest.mark.parametrize("piece", ["Split(", "frozenset({", "\\'", "é)", "in part A, "])
def test_a_long_muddle_is_no_move(piece):
    with pytest.raises(IllegalMoveError):
        Game(lasker)(Split(2, 3)).play(piece * 100_000 + ")" * 100_000)


def test_rules_that_never_end_are_suspected_before_the_limit_is():
    with limits(positions=100), pytest.raises(LimitError, match="rules come to an end") as raised:
        _ = Game(lambda n: [n - 1, n - 2])(4).grundy
    assert "rules" not in raised.value._reason
