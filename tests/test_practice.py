"""Practice, in a program and by the requests that its widget sends."""

import json
import pickle

import pytest
from bouton import (
    Exercise,
    InvalidPositionError,
    Nim,
    Practice,
    Question,
    SubtractionGame,
    TableExercise,
    exercise,
)


def nim_sums(seed):
    return exercise(Nim, seed, ask=("nim_sum", "outcome"))


def right(practice):
    position = practice.exercise.position
    return {"nim_sum": position.nim_sum, "outcome": str(position.outcome)}


def state(practice):
    return practice.streak, practice.attempts, practice.is_mastered


def test_only_the_first_readable_try_counts():
    practice = Practice(nim_sums, goal=2, seed=1)
    assert not practice.answer(nim_sum="?", outcome=right(practice)["outcome"])
    assert not practice.answer()
    assert state(practice) == (0, 0, False)
    for _ in range(2):
        assert practice.answer(**right(practice))
        assert state(practice) == (1, 1, False)
    practice.next()
    assert not practice.answer(nim_sum=999)
    assert practice.answer(**right(practice))
    assert state(practice) == (0, 2, False)


def test_mastery_is_not_lost():
    practice = Practice(nim_sums, goal=2, seed=1)
    for _ in range(2):
        practice.answer(**right(practice))
        practice.next()
    practice.answer(nim_sum=999)
    assert state(practice) == (0, 3, True)


@pytest.mark.parametrize("count", [1, 2, 30])
def test_no_position_comes_again_while_there_are_others(count):
    practice = Practice(lambda seed: Exercise(Nim([seed % count + 1])), seed=1)
    heaps = [practice.exercise.position.heaps[0]]
    heaps += [practice.next().position.heaps[0] for _ in range(2 * count - 1)]
    assert sorted(heaps[:count]) == sorted(heaps[count:]) == [*range(1, count + 1)]
    assert count == 1 or heaps[count - 1] != heaps[count]


def test_a_seed_fixes_the_order():
    def order(seed):
        practice = Practice(nim_sums, seed=seed)
        return [practice.next() for _ in range(4)]

    assert order(1) == order("1") != order(2)
    assert order(None) != order(None)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((Nim,), "lambda seed"),
        ((Exercise(Nim([1])),), "lambda seed"),
        ((lambda seed: Nim([seed]),), r"Exercise\(position\)"),
        ((lambda seed: Question("Why?"),), "must be an Exercise"),
        ((nim_sums, 0), "at least 1"),
    ],
)
def test_a_wrong_argument_is_named(arguments, cause):
    with pytest.raises((TypeError, InvalidPositionError), match=cause):
        Practice(*arguments)


def test_it_says_why_it_is_not_pickled():
    with pytest.raises(TypeError, match="pickle its exercise"):
        pickle.dumps(Practice(nim_sums))


class Student:
    def __init__(self, make=nim_sums, **options):
        self.practice = Practice(make, **options)
        self.session = self.practice._session()

    def does(self, action, **request):
        self.session.receive({"action": action, "turn": self.session.frame["turn"], **request})
        return self.session.frame["practice"]

    def answers(self, **answers):
        for part, value in answers.items():
            self.does("answer", part=part, value=str(value))
        return self.does("check")


def test_a_miss_names_the_slip_and_the_solution_waits_to_be_asked_for():
    student = Student(lambda seed: Exercise(Nim([3, 5 + 8 * seed]), "nim_sum"))
    shown = student.answers(nim_sum=sum(student.practice.exercise.position.heaps))
    assert "Likely slip: added with carrying." in shown["news"]
    assert not shown["solution"]
    assert "<table" in student.does("solution")["solution"]
    assert not student.does("next")["solution"]
    assert student.session.answers == {}


def test_the_streak_cannot_be_had_by_skipping_peeking_or_half_answers():
    student = Student()
    first = student.practice.exercise
    student.does("next")
    assert student.practice.exercise is first
    assert "Still to do: Outcome" in student.answers(nim_sum=999)["news"][0]
    assert student.session.frame["feedback"] == []
    student.does("solution")
    student.answers(**right(student.practice))
    assert state(student.practice) == (0, 1, False)


def test_a_late_click_does_not_fall_on_the_next_exercise():
    student = Student()
    student.answers(**right(student.practice))
    turn = student.session.frame["turn"]
    student.does("next")
    student.session.receive({"action": "solution", "turn": turn})
    assert state(student.practice) == (1, 1, False)


def test_the_widget_follows_what_a_program_does():
    student = Student(goal=1)
    student.practice.answer(**right(student.practice))
    assert student.session.frame["practice"]["is_mastered"]
    student.does("again")
    assert state(student.practice) == (0, 0, False)


def test_a_reload_keeps_the_streak_and_gives_no_second_first_try():
    before = Student()
    before.answers(**right(before.practice))
    before.does("next")
    before.answers(**right(before.practice) | {"nim_sum": 999})
    work, after = json.loads(json.dumps(before.session.frame["work"])), Student()
    assert after.session.frame["work"]["question"] == work["question"]
    after.does("restore", **work)
    assert after.practice.exercise == before.practice.exercise
    assert after.session.frame["feedback"] == before.session.frame["feedback"]
    after.answers(**right(after.practice))
    assert state(after.practice) == (0, 2, False)


@pytest.mark.parametrize("answers", [None, {}, {"progress": {"dice": "1", "streak": "many"}}])
def test_damaged_work_is_dropped(answers):
    student = Student()
    assert student.does("restore", answers=answers, is_checked=False)["news"] == []
    student.answers(**right(student.practice))
    assert state(student.practice) == (1, 1, False)


def test_tables_can_be_practised():
    student = Student(lambda seed: TableExercise(SubtractionGame([1]), 3 + seed % 5, "period"))
    assert student.answers(period=2)["standing"] == "Streak: 1 of 5."
