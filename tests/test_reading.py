"""Nothing that could carry meaning is dropped or taken for a separator in silence."""

import pickle
import re
import subprocess
import sys
import warnings

import bouton
import numpy
import pandas
import pytest
from bouton import InvalidPositionError, SkippedTitleWarning
from bouton._games import catalog
from samples import BY_GAME

NAMES = {name: getattr(bouton, name) for name in bouton.__all__}

READERS = [
    "Nim({})",
    "MooreNim({}, k=2)",
    "Nimble({})",
    "Nimble.from_counts({})",
    "MooreNimble({}, k=2)",
    "SilverDollar({})",
    "Staircase({})",
    "Wythoff({})",
    "TurningTurtles(heads={})",
    "SubtractionGame({})",
    "SubtractionGame([1])({})",
    "OctalGame('kayles')({})",
    "GrundysGame()({})",
    "HeapMove(0, 1, {})",
    "nim_sum({})",
    "nim_k_sum({}, 2)",
    "str(nim_sum_table({}))",
    "mex({})",
]


def read(reader, text):
    return eval(reader.format(repr(text)), NAMES)


def warned(reader, text):
    with warnings.catch_warnings(record=True, action="always") as caught:
        result = read(reader, text)
    assert all(warning.category is SkippedTitleWarning for warning in caught)
    return result, [str(warning.message) for warning in caught]


@pytest.mark.parametrize("reader", READERS)
@pytest.mark.parametrize("title", ["last move loses", "# set on 2026-03-14", "// week 3"])
def test_every_reader_warns_once_of_a_title(reader, title):
    result, (message,) = warned(reader, f"{title}\n1 3")
    assert (result, []) == warned(reader, "1 3")
    assert repr(title) in message
    assert (repr(result) if isinstance(result, bouton.Position) else "[1, 3]") in message


@pytest.mark.parametrize(
    ("reader", "text", "shown"),
    [
        ("Nim({})", "last move loses\n1 1", "Nim([1, 1]) (normal play)"),
        ("Nim({}, misere=True)", "Misére\n1 1", "Nim([1, 1], misere=True) (misère play)"),
        ("Nim({})", "binary\n10 11", "Nim([10, 11])"),
        ("Nim({})", "id,a,b,c\n27001,3,4,5", "Nim([27001, 3, 4, 5])"),
        ("Northcott({})", "B starts\nW...B/W.B..", "Northcott('W...B/W.B..') (white to move"),
        ("Northcott({}, turn='black')", "# 2026-03-14\nW.B", "(black to move"),
        ("TurningTurtles({}, misere=True)", "My row\nTH", "TurningTurtles('TH', misere=True)"),
    ],
)
def test_the_warning_quotes_the_title_and_shows_the_position(reader, text, shown):
    (message,) = warned(reader, text)[1]
    assert repr(text.splitlines()[0]) in message
    assert shown in message


def test_a_line_that_is_run_again_warns_again_and_is_named():
    with warnings.catch_warnings(record=True, action="default") as caught:
        for _ in range(2):
            bouton.Nim("my heaps\n1 1")
    assert [warning.filename for warning in caught] == [__file__] * 2


def test_the_command_line_warns_on_standard_error():
    command = [sys.executable, "-W", "ignore", "-m", "bouton", "nim", "--file", "-", "--json"]
    done = subprocess.run(command, input=b"last move loses\n1 1", capture_output=True, check=True)
    assert b'"outcome": "P"' in done.stdout
    assert done.stderr.startswith(b"bouton: warning: skipped 'last move loses' as a title")
    assert b"Nim([1, 1])" in done.stderr


def test_an_answer_under_a_title_goes_to_a_person():
    task = bouton.Exercise(bouton.Nim([12, 19, 27]), ask="nim_sum")
    assert task.grade(nim_sum="4").score == task.points
    assert list(task.grade(nim_sum="not\n4").unread) == ["nim_sum"]


@pytest.mark.parametrize("reader", READERS)
@pytest.mark.parametrize(
    "text",
    ["1-3", "1–3", "1 - 3", "[1-3]", "1-3 5-7", "1, 3-5", "1-3\n5-7", "1..3", "1:3", "1 to 3"],
)
def test_a_range_is_refused_by_name(reader, text):
    with pytest.raises(bouton.NimError, match="range"):
        read(reader, text)


@pytest.mark.parametrize(
    ("reader", "text", "cause"),
    [
        ("Nim({})", "1, 2, ..., 9", "range"),
        ("Nim({})", "2026-03-14,3,4,5", "date"),
        ("Nim({})", "3-4-5 6", "date or several numbers"),
        ("Nim({})", "2026-03-14", "date"),
        ("Nim({})", "3,4,5;6,7,8", "one list, or several"),
        ("Nim({})", "3 4 5, 1 2 3", "one list, or several"),
        ("Nim({})", "3,4,5 6,7,8", "one list, or several"),
        ("Nim({})", "3 4 5 # week 2", "the comment"),
        ("Staircase({})", "\t2\t1", "item 1"),
        ("TurningTurtles({})", "\tH\tT", "coin 1 is missing"),
        ("TurningTurtles({})", "10 11", "numbers of the heads"),
        ("Nim({})", "3 -4 -5", "negative"),
        ("Nim({})", "2+3, 4", "add two numbers"),
        ("Nim({})", "1 2 ⊕ 3", "add two numbers"),
        ("Nim({})", "3\n3 6 9", "count the numbers"),
        ("Nim({})", "2\n3\n3 6 9\n2\n1 1", "count the numbers"),
        ("Nim({})", "4\n3 6 9", "table"),
        ("Nim({})", "# misère\n1 1", "title"),
        ("Nim({})", "```misere\n1 1\n```", "title"),
        ("Nim([5]).play({})", "take 1-3 from heap A", "range"),
        ("TurningTurtles({})", "heads: 1-3", "range"),
        ("TurningTurtles({})", "THT length=3-5", "range"),
        ("TurningTurtles({})", "H--H", "a dash may be a coin"),
        ("TurningTurtles({})", "-H-H", "a dash may be a coin"),
        ("TurningTurtles({})", "HT--H", "a dash may be a coin"),
        ("Northcott({}, width=5)", "(0-3)", "range"),
    ],
)
def test_refused_with_its_cause(reader, text, cause):
    with pytest.raises(bouton.NimError, match=re.escape(cause)):
        read(reader, text)


def test_dashes_may_still_separate_faces():
    assert bouton.TurningTurtles("T-H-T") == bouton.TurningTurtles("- T\n- H\n- T")


@pytest.mark.parametrize(
    "fence", ["```\n{}\n```", "```text\r\n{}\r\n```\r\n", "~~~\n{}\n~~~", "`{}`"]
)
@pytest.mark.parametrize("game", BY_GAME)
def test_a_position_in_a_code_fence(game, fence):
    for text in BY_GAME[game]["texts"]:
        with warnings.catch_warnings(action="error"):
            assert catalog.parse(game, fence.format(text)) == catalog.parse(game, text)


@pytest.mark.parametrize("reader", READERS)
def test_a_list_in_a_code_fence(reader):
    assert warned(reader, "```\n1 3\n```") == warned(reader, "1 3")


@pytest.mark.parametrize("dtype", ["int64", "float64", "str"])
def test_counts_in_a_series_are_read_by_its_index(dtype):
    counts = pandas.Series([4, 8, 8]).astype(dtype).value_counts()
    assert bouton.Nimble.from_counts(counts) == bouton.Nimble([4, 8, 8])
    with pytest.raises(InvalidPositionError, match="index of this Series"):
        bouton.Staircase(counts)


def test_labels_that_hold_a_number_are_read_as_it():
    of_frame = pandas.DataFrame({"square": [4, 8, 8]}).value_counts()
    named = pandas.Series([2, 1], index=["square 8", "square 4"])
    assert bouton.Nimble.from_counts(of_frame) == bouton.Nimble([4, 8, 8])
    assert bouton.Nimble.from_counts(named) == bouton.Nimble([4, 8, 8])
    with pytest.raises(InvalidPositionError, match="mixes numbers with 'nan'"):
        bouton.Nimble.from_counts(pandas.Series([4, None, 8]).value_counts(dropna=False))


@pytest.mark.parametrize("index", [None, ["a", "b", "c"]])
def test_a_series_whose_index_says_nothing_is_read_in_order(index):
    series = pandas.Series([0, 2, 0], index=index)
    assert bouton.Nimble.from_counts(series) == bouton.Nimble([1, 1], length=3)
    assert bouton.Staircase(series) == bouton.Staircase([0, 2, 0])


@pytest.mark.parametrize(
    "call", [bouton.Nim, bouton.nim_sum, bouton.mex, lambda flags: bouton.NimMove(0, flags[0])]
)
def test_numpy_booleans_are_no_counts(call):
    with pytest.raises(TypeError, match="bool"):
        call(numpy.array([True, False]))


def test_an_array_of_large_numbers_along_an_axis():
    array = numpy.array([[2**70, 1, 2], [2**70, 3, 2**64]], object)
    assert bouton.nim_sum(array, axis=0).tolist() == [0, 2, 2**64 + 2]
    assert bouton.nim_sum(array, axis=-1).tolist() == [2**70 + 3, 2**70 + 2**64 + 3]
    assert bouton.nim_sum(array) == bouton.nim_sum(array.ravel(), axis=0) == 2**64
    with pytest.raises(IndexError, match="axis 2 is out of bounds"):
        bouton.nim_sum(array, axis=2)


@pytest.mark.parametrize(
    ("graph", "shown"),
    [
        ({"a": ["B"], "b": ["c"]}, "'B' as a vertex of its own with no move, and not as 'b'"),
        ({"a": [" b"], "b": ["c"]}, "' b' as a vertex"),
        ({"a": ["b"], "b": [""]}, "no successor"),
        ({0: [1], 1: [None]}, "no successor"),
        ({"a": [("b", 1)], "b": []}, "no successor is among"),
        ({"source": [1, 2], "target": [2, 3]}, "no successor is among"),
        ({0: [0, 1, 1], 1: [0, 0, 1], 2: [0, 0, 0]}, "matrix"),
    ],
)
def test_a_successor_that_may_be_a_slip_gets_a_warning(graph, shown):
    with pytest.warns(bouton.NimWarning, match=shown):
        game = bouton.Game.from_graph(graph)
    with warnings.catch_warnings(action="error"):
        pickle.loads(pickle.dumps(game))


def test_the_counts_of_edges_in_a_dict_get_a_warning():
    with pytest.warns(bouton.NimWarning, match="each key of this dict as one edge"):
        assert bouton.Hackenbush({(0, 1): 2}) == bouton.Hackenbush("0-1")


PRINTED = [
    *(position for sample in BY_GAME.values() for position in sample["examples"]),
    bouton.Nim([]),
    bouton.Nim([0]),
    bouton.Nim([41, 10**30], misere=True),
    bouton.Nimble([2, 2, 2, 11], misere=True),
    bouton.SilverDollar([3, 50], length=60),
    bouton.MooreNimble([], k=3, misere=True),
    bouton.Staircase([0] * 9 + [3, 1]),
    bouton.TurningTurtles("H"),
    bouton.TurningTurtles(heads=[3, 45]),
    bouton.Chomp([12, 1]),
    bouton.Chomp([1]),
    bouton.Hackenbush([], misere=True),
    bouton.Hackenbush.stalks([7, 8]),
    bouton.Hackenbush("1-2-3", ground=[1, 3, 4]),
]


@pytest.mark.parametrize("position", PRINTED, ids=repr)
def test_what_a_position_prints_reads_back(position):
    make = getattr(position, "rules", type(position))
    options = {"k": position.k} if hasattr(position, "k") else {}
    with warnings.catch_warnings(action="error"):
        for text in str(position), f"{position}\n".replace("\n", "\r\n"):
            assert make(text, **options) == position
