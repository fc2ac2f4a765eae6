"""A question bank marks in Moodle and Canvas as `grade` does, and its choices tell nothing."""

import pickle
from collections import Counter
from contextlib import suppress
from statistics import mean

import pytest
from bouton import (
    Exercise,
    Game,
    InvalidPositionError,
    MooreNim,
    Nim,
    Nimble,
    NimError,
    NimWarning,
    OctalGame,
    Question,
    QuestionBank,
    SubtractionGame,
    TableExercise,
    Wythoff,
    exercise,
)
from quizzes import from_moodle, from_qti
from samples import ONE_OF_EACH, OWN, take_away

each_system = pytest.mark.parametrize("read", [from_moodle, from_qti])
KINDS = ["outcome", "move", "winning_moves", "nim_sum", "grundy", "nim_k_sum"]
CYCLE = Game.from_graph({0: [1], 1: [0, 2], 2: [1, 3], 3: [], 4: [0, 1]})
ODD = [Nim([]), Nim([1]), Nim([2**70, 5]), MooreNim([1] * 11 + [2], k=11), CYCLE(0), CYCLE(4)]
NO_WIN = "no move wins"


def nim(seed):
    return exercise(Nim, seed)


def every_kind(position):
    """Each kind alone, and then all at once, since Canvas asks those in another way."""
    tasks = []
    for kind in KINDS:
        if "move" in kind and not position.moves():
            continue
        with suppress(NimError):
            tasks.append(Exercise(position, kind))
    return [*tasks, Exercise(position, [task.ask[0] for task in tasks])]


def assert_marked_alike(tasks, read, folder):
    for task, question in zip(tasks, read(QuestionBank({"T": tasks}), folder), strict=True):
        for name, blank in zip(task.ask, question.blanks, strict=True):
            assert 1 in blank.credits.values()
            assert blank.is_typed or len(blank.credits) > 1
            for text, credit in blank.credits.items():
                status = task.grade(**{name: text}).parts[name]
                assert credit == (status == "right"), (name, text)
                assert blank.is_typed or status in ("right", "wrong"), (name, text)


@each_system
@pytest.mark.parametrize("position", [*ONE_OF_EACH, *OWN, *ODD], ids=lambda p: repr(p)[:40])
def test_every_choice_earns_what_grade_gives_it(position, read, tmp_path):
    after = [position.play(move) for move in position.winning_moves()[:1]]
    tasks = [task for start in [position, *after] for task in every_kind(start)]
    assert_marked_alike(tasks, read, tmp_path)


@each_system
def test_a_table_is_marked_as_grade_marks_it(read, tmp_path):
    every_part = ("values", "p_positions", "period")
    tables = [
        TableExercise(rules, 9, every_part)
        for rules in [SubtractionGame([2, 3]), OctalGame("kayles")]
    ]
    assert_marked_alike([*tables, TableExercise(take_away, 9)], read, tmp_path)


@each_system
def test_a_question_has_its_rules_picture_description_and_solution(read, tmp_path):
    task = Exercise(Nim([3, 4, 5]))
    [question] = read(QuestionBank({"Nim": [task]}), tmp_path)
    assert "A move takes any number of counters from one heap" in question.text
    assert "Heap A has 3, heap B has 4" in question.text
    assert question.pictures == [task.position.draw().to_svg()]
    assert "take 2 from heap A" in question.solution
    assert "nim-sum" in question.solution


def test_the_choices_are_the_likely_slips(tmp_path):
    task = Exercise(Nim([3, 4, 5]), ("nim_sum", "move"))
    [question] = from_qti(QuestionBank({"Nim": [task]}), tmp_path)
    slips = {
        task.grade(**{name: text}).slips.get(name)
        for name, blank in zip(task.ask, question.blanks, strict=True)
        for text in blank.credits
    }
    assert slips >= {"added with carrying", "subtracted the nim-sum", "found no winning move"}


@pytest.mark.parametrize(
    ("game", "ask"),
    [(Nim, "move"), (OctalGame("kayles"), "move"), (Nimble, "winning_moves")],
)
def test_the_number_order_and_length_of_the_choices_give_nothing_away(game, ask, tmp_path):
    bank = QuestionBank({"T": lambda seed: exercise(game, seed, ask=ask)}, variants=200)
    menus = {"P": [], "N": []}
    for task, question in zip(bank["T"], from_qti(bank, tmp_path), strict=True):
        *moves, last = question.blanks[0].credits.items()
        assert last == (NO_WIN, task.position.is_p_position)
        menus["P" if last[1] else "N"].append(dict(moves))
    assert {len(menu) for menu in menus["P"] + menus["N"]} == {4}
    in_p, in_n = (mean(len(text) for menu in menus[outcome] for text in menu) for outcome in "PN")
    assert 0.85 < in_p / in_n < 1 / 0.85
    wins = Counter()
    for menu in menus["N"]:
        for order, texts in [("place", list(menu)), ("length", sorted(menu, key=len))]:
            wins.update((order, at) for at, text in enumerate(texts) if menu[text])
    # A blind guess wins a quarter, give or take a twenty-fifth.
    assert max(wins.values()) / len(menus["N"]) < 0.37


@each_system
def test_names_and_texts_stay_text(read, tmp_path):
    odd = 'a/b <b>&amp; {1:SA:=x} ~#} \\ "@@PLUGINFILE@@/x" ]]> é'

    @Game
    def strange(state):
        return [f"<i>{n}~#}}*&lt;\\" for n in range(3)] if state == "start" else []

    tasks = [Exercise(strange("start"), "move", text=odd), Question(odd, answer=odd)]
    first, second = read(QuestionBank({odd: tasks}, title=odd), tmp_path)
    assert first.topic == odd
    assert all(odd in text for text in [first.text, second.text, second.solution])
    assert (len(first.blanks), len(second.blanks)) == (1, 0)
    assert {*first.blanks[0].credits} == {*map(str, strange("start").moves()), NO_WIN}


def test_the_same_seeds_give_the_same_files(tmp_path):
    bank = QuestionBank({"Nim": nim, "Queen": lambda seed: exercise(Wythoff, seed)}, 3, "Week 1")
    assert bank["Nim"] == (nim(1), nim(2), nim(3))
    for write in QuestionBank.to_moodle, QuestionBank.to_qti:
        write(bank, tmp_path / "a")
        write(pickle.loads(pickle.dumps(bank)), tmp_path / "b")
        assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()


def test_a_topic_with_too_few_variants_warns():
    with pytest.warns(NimWarning, match="'Few' gave only 3 different questions, and not 5"):
        bank = QuestionBank({"Few": lambda seed: Exercise(Nim([seed % 3]))}, variants=5)
    assert len(set(bank["Few"])) == len(bank["Few"]) == 3


@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        (([nim],), TypeError, "a dict such as"),
        (({},), InvalidPositionError, "at least one topic"),
        (({"Nim": nim}, 0), InvalidPositionError, "1 to 10,000"),
        (({"Nim": Nim},), TypeError, "the topic 'Nim' must be a function"),
        (({"Nim": nim(1)},), TypeError, "the topic 'Nim' must be a function"),
        (({"Nim": lambda seed: Nim([seed])},), TypeError, "the result of the topic 'Nim'"),
        (({"Nim": nim, " nim": nim},), InvalidPositionError, "a name of its own"),
        (({"Nim": lambda seed: 1 / 0},), ZeroDivisionError, "in the topic 'Nim'"),
    ],
)
def test_a_bad_bank_is_refused_by_name(arguments, error, cause):
    with pytest.raises(error, match=cause):
        QuestionBank(*arguments)


def test_what_a_system_cannot_take_is_refused_and_leaves_no_file(tmp_path):
    with pytest.raises(InvalidPositionError, match="'Mixed' differ in points"):
        QuestionBank({"Mixed": [nim(1), Question("Why?", 3)]}).to_qti(tmp_path / "a")
    with pytest.raises(InvalidPositionError, match="too long for Moodle"):
        QuestionBank({"x" * 300: nim}, 1).to_moodle(tmp_path / "a")
    with pytest.raises(InvalidPositionError, match=r"(?s)no move to offer.*variant 2 of .*'Over'"):
        QuestionBank({"Over": [nim(1), Exercise(Nim([0]))]}).to_moodle(tmp_path / "a")
    assert not (tmp_path / "a").exists()


def test_a_game_whose_rules_are_only_code_warns():
    with pytest.warns(NimWarning, match="'Mine' does not tell students the rules"):
        QuestionBank({"Mine": [Exercise(Game(lambda n: range(n))(3) + Nim([1]))]})


@each_system
def test_a_student_is_told_that_a_plain_take_splits_nothing(read, tmp_path):
    task = Exercise(OctalGame("kayles")([1, 4, 6]), "move")
    [question] = read(QuestionBank({"Kayles": [task]}), tmp_path)
    for text in question.text, str(task), str(Exercise(task.position + Nim([1]))):
        assert "does not split its heap unless" in " ".join(text.split())
