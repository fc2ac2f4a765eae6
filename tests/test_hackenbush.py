"""Green Hackenbush from Python. Its principles are judged by search in Rust."""

import re
from itertools import combinations

import bouton as b
import networkx as nx
import numpy as np
import pytest
from bouton import Hackenbush, HackenbushMove, InvalidPositionError
from bouton._core.boards.board import board_of
from bouton._games.hackenbush.theorem import _Tree
from test_widget import click, without_trace

MADE_UP = [b.exercise(Hackenbush, seed=seed, size=5 + seed % 12).position for seed in range(40)]


def lines(widget):
    drawing = without_trace(widget._frame["panels"][0]["svg"]).split("<g><g class")[0]
    return set(re.findall(r'<polyline points="([^"]*)"', drawing))


def test_edges_in_any_usual_form():
    path = Hackenbush([(0, 1), (1, 2)])
    others = [[2, 1], [1, 0]], np.array([[0, 1], [1, 2]]), nx.path_graph(3).edges(), "0-1-2"
    assert {Hackenbush(edges) for edges in others} == {path, Hackenbush.stalks([2, 0])}
    assert Hackenbush(nx.MultiGraph([(0, 1), (0, 1), (1, 1)]).edges()).edges == (
        (0, 1),
        (0, 1),
        (1, 1),
    )
    assert Hackenbush("0-1-2", ground={2, 0}) == Hackenbush(path.edges, [0, 2])


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ([[(0, 1), (2, 3)]], InvalidPositionError, "from 2 to 3 has no path to the ground"),
        ([[(0, 1)], []], InvalidPositionError, "at least one vertex"),
        ([[(0, 1), (1, -2)]], InvalidPositionError, "edge 2"),
        ([[(0, "a")]], TypeError, "edge 1"),
        ([[(0, 1, 2)]], TypeError, "a pair"),
        ([nx.grid_2d_graph(2, 2)], TypeError, "edge 1 must be a whole number"),
    ],
)
def test_a_bad_graph_is_refused(arguments, error, message):
    with pytest.raises(error, match=message):
        Hackenbush(*arguments)


def test_a_large_graph_is_solved_shown_and_explained():
    graph = Hackenbush.stalks([100_000, 7])
    assert graph.winning_moves() == [HackenbushMove(7, 8)]
    assert "100,007 edges, of which 12 are drawn" in graph.draw().to_svg()
    assert "heights 100000" in graph.explain().to_html()


@pytest.mark.parametrize("graph", MADE_UP[:10], ids=str)
def test_nothing_moves_as_edges_fall(graph):
    widget = graph.widget("random", seed=1)
    while widget.match.winner is None:
        before = lines(widget)
        click(widget, re.findall('data-spot="([^"]*)"', widget._frame["panels"][0]["svg"])[-1])
        assert lines(widget) < before
        assert len(lines(widget)) == 1 + len(widget.match.position.edges)


def test_of_parallel_edges_the_one_that_is_clicked_falls():
    left = []
    for spot in "edge 1-2", "edge 1-2, number 2":
        widget = Hackenbush("0-1-2-1").widget("human")
        click(widget, spot)
        left.append(lines(widget))
    assert left[0] != left[1]


@pytest.mark.parametrize(
    "graph",
    [
        *MADE_UP,
        *(
            Hackenbush(g.edges())
            for g in (nx.petersen_graph(), nx.complete_graph(5), nx.wheel_graph(7))
        ),
    ],
    ids=str,
)
def test_every_edge_has_a_place_of_its_own_to_click(graph):
    board = board_of(graph)
    assert board.is_whole()
    for one, other in combinations(board.offer(()).spots, 2):
        assert max(abs(one.rect.x - other.rect.x), abs(one.rect.y - other.rect.y)) >= 24


@pytest.mark.parametrize("graph", MADE_UP, ids=str)
def test_every_stage_of_the_working_has_the_same_value(graph):
    tree, replaced = _Tree(graph), []
    stages = [tree.stage((), with_loops=True), tree.stage(())]
    for forks in tree.forks_by_stage():
        replaced += forks
        stages.append(tree.stage(replaced))
    assert {stage.grundy for stage in stages} == {graph.grundy}
    degrees = nx.MultiGraph(stages[-1].edges).degree
    assert all(degree <= 2 for vertex, degree in degrees if vertex != 0)
