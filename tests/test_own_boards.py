"""How a game of one's own looks, and how it is played by clicking and in its own words."""

import pickle

import pytest
from bouton import Exercise, Game, GameMove, IllegalMoveError, Nim, Split, Worksheet, search
from test_widget import click


def words(n, to):
    return f"split off {min(to.parts)}" if isinstance(to, Split) else f"take {n - to}"


@Game(
    name="Lasker's <nim>",
    description="Take, or split.",
    picture=lambda n: Nim([n]),
    move_text=words,
)
def lasker(n):
    return [*range(n), *(Split(a, n - a) for a in range(1, n // 2 + 1))]


@Game(picture=lambda rows: ["o" * length for length in rows])
def chomp(rows):
    for row, length in enumerate(rows):
        for column in range(row == 0, length):
            yield rows[:row] + tuple(min(below, column) for below in rows[row:])


@Game(picture=lambda free: "".join(".#"[at not in free] for at in range(6)))
def dominoes(free):
    for at in free:
        if at + 1 in free:
            sides = tuple(n for n in free if n < at), tuple(n for n in free if n > at + 1)
            yield Split(*filter(None, sides))


MAZE = {"a": ["b", "c"], "b": ["a", "b", "d"], "c": ["d"]}
maze = Game.from_graph(MAZE)


def played(position, *spots):
    widget = position.widget("human")
    click(widget, *spots)
    return [move.to for move in widget.match.history]


def test_moves_are_clicked():
    assert played(maze("a"), "vertex 'd'", "vertex 'c'") == ["c"]
    assert played(maze(Split("a", "b")), "vertex 'b'", "vertex 'd'") == [Split("a", "d")]
    assert played(chomp((3, 3)), "row 1, column 2") == [(1, 1)]
    squares = "row 1, column 4", "row 1, column 3"
    assert played(dominoes(tuple(range(6))), *squares) == [Split((0, 1), (4, 5))]
    assert played(chomp(Split((2,), (3, 3))), "in part B, row 2, column 3") == [Split((2,), (3, 2))]


def test_moves_that_the_borrowed_board_lacks_get_buttons():
    assert lasker(5).widget()._frame["choices"] == ["split off 1", "split off 2"]
    assert lasker(Split(1, 3)).widget()._frame["choices"] == ["in part B, split off 1"]


@pytest.mark.parametrize(
    "position", [lasker(5), lasker(Split(3, 3, 4)), lasker(Split(2, 3)) + lasker(4)], ids=repr
)
def test_the_games_own_words_are_read_back(position):
    for move in position.moves():
        assert "move to" not in str(move)
        assert position.play(f" {str(move).upper()}.") == position.play(move)
        assert str(pickle.loads(pickle.dumps(move))) == str(move)


def test_words_that_need_their_part():
    position = lasker(Split(2, 5, 5))
    assert position.play("take 4") == position.play("in part C, take 4") == lasker(Split(1, 2, 5))
    assert position.play("move to Split(5, 5, 1)") == position.play(GameMove(Split(1, 5, 5)))
    with pytest.raises(IllegalMoveError, match="several moves; write one like 'in part A, take 1'"):
        position.play("take 1")


def test_on_a_sheet(pdflatex):
    tasks = [Exercise(start) for start in (lasker(Split(2, 3)), maze("a"), chomp((3, 2, 2)))]
    assert tasks[0].grade(outcome="N", move="in part B, take 1").score == tasks[0].points
    sheet = Worksheet(tasks)
    text = " ".join(pdflatex(sheet.to_latex())[0].split())
    assert "nim>. Take, or split." in text
    assert "<nim>" not in sheet.to_html()


def test_a_blank_graph_gives_nothing_away():
    assert "b (value ∞(0)) → a, b, d" in str(maze.graph("grundy"))
    assert "a → b, c" in str(maze.graph(None))
    assert maze.graph(None).to_svg() == maze.graph(None, misere=True).to_svg()
    normal, misere = (search(Nim([1, 2], misere=misere)).graph(None) for misere in (False, True))
    assert normal.to_svg().count("<path") == misere.to_svg().count("<path")
    assert "P" not in str(normal) + normal.to_svg().split("</style>")[-1]


def test_a_large_graph_is_played_with_buttons():
    path = Game.from_graph({n: [n + 1] for n in range(100)})
    assert "too large" in str(path.graph())
    assert path(0).widget()._frame["choices"] == ["move to 1"]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"picture": lambda n: None}, "rows of characters"),
        ({"picture": lambda n: [1, 2]}, "rows of characters"),
        ({"picture": "ooo"}, "picture must be a function"),
        ({"move_text": lambda n, to: n - to}, "move_text must return some text"),
        ({"name": 3}, "name must be text"),
        ({"finite": "yes"}, "finite must be True or False"),
    ],
)
def test_wrong_settings_are_named(settings, cause):
    with pytest.raises(TypeError, match=cause):
        Game(range, **settings)(2).draw(reveal=True)


def test_a_picture_that_shifts_gets_buttons():
    def pairs(row):
        places = (at for at in range(len(row) - 1) if row[at] == row[at + 1])
        return [(row[:at], row[at + 2 :]) for at in places]

    for join in Split, str.__add__:
        rules = Game(lambda row, join=join: [join(*sides) for sides in pairs(row)], picture=str)
        assert len(rules("HHTTHT").widget()._frame["choices"]) == 2


def test_a_move_stays_in_the_equal_part_that_it_was_made_in():
    widget = lasker(Split(3, 3)).widget("human")
    click(widget, "in part B, counter 3 of heap A")
    assert widget._frame["last"] == ["Player 1 played: in part B, take 1."]
    task = Exercise(lasker(Split(1, 1, 1)), ask="winning_moves")
    for words in "take 1", "move to 0":
        answer = "; ".join(f"in part {part}, {words}" for part in "ABC")
        assert task.grade(winning_moves=answer).score == 1


@pytest.mark.parametrize(
    ("position", "answers"),
    [
        (maze(Split("c", "d")), ["move to d", "c to d", "c -> d", "move c to d", "d, d"]),
        (
            lasker(Split(2, 5)),
            ["in part B, move to 2", "move to 2", "Part b: 2", "5 to 2", "(2, 2)", Split(2, 2)],
        ),
        (lasker(Split(1, 3, 3)), ["3 + 3", "Split(3, 3)", "0 + 3 + 3"]),
        (lasker(Split(2, 5, 7)), ["in part C, move to 6 + 1", "(1, 2, 5, 6)"]),
    ],
    ids=repr,
)
def test_a_move_in_one_part_as_students_write_it(position, answers):
    task = Exercise(position, ask="move")
    assert [answer for answer in answers if task.grade(move=answer).score != 1] == []


def test_a_bare_number_names_no_part():
    assert list(Exercise(lasker(Split(2, 5)), ask="move").grade(move="2").unread) == ["move"]


def test_feedback_does_not_quote_the_answer_as_a_reply():
    task = Exercise(Game(lambda n: range(max(0, n - 3), n))(7), ask="move")
    assert "leaves an N-position" in task.grade(move="6").feedback
    assert "4" not in task.grade(move="6").feedback
