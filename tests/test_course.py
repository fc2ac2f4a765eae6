"""The notebooks run, and the lessons keep to the plan of the course."""

import copy
import re
from math import inf
from pathlib import Path

import nbclient
import nbformat
import pytest

FOLDER = Path(__file__).parent.parent / "docs" / "notebooks"
LESSONS = sorted(FOLDER.glob("[0-9]*.ipynb"))
each_lesson = pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.name)

# Words that a worked solution may use, with the lesson that defines each.
TAUGHT_IN = {
    "binary": 2,
    "nim-sum": 2,
    "misère": 3,
    "mod": 5,
    "mex": 6,
    "Grundy": 6,
    "draw": 8,
    "region": 9,
    "⊗": 11,
    "∞": inf,
}


def sources(path, kind):
    return [cell.source for cell in nbformat.read(path, 4).cells if cell.cell_type == kind]


def shown(notebook):
    outputs = (output for cell in notebook.cells for output in cell.get("outputs", []))
    return [output.get("text") or output["data"]["text/plain"] for output in outputs]


def words_of_later_lessons(path, texts):
    later = [word for word, lesson in TAUGHT_IN.items() if lesson > int(path.name.split("-")[0])]
    return [word for word in later if re.search(rf"(?<!\w){word}(?!\w)", "\n".join(texts))]


def exercises(path):
    """Each is made from its own cell alone."""
    found = []
    for cell in sources(path, "code"):
        if name := re.search(r"(?m)^(task_\d) = ", cell):
            assert cell.endswith(".widget()")
            exec(cell, names := {})
            found.append(names[name[1]])
    return found


@pytest.mark.parametrize("path", [FOLDER / "tour.ipynb", *LESSONS], ids=lambda path: path.name)
def test_a_notebook_runs_and_shows_what_it_showed(path, tmp_path):
    saved = nbformat.read(path, 4)
    assert shown(nbclient.execute(copy.deepcopy(saved), cwd=tmp_path)) == shown(saved)


@each_lesson
def test_no_cell_rebinds_a_name_of_another(path):
    bound = re.findall(r"(?m)^(?:def )?(\w+)(?: = |\(.*:$)", "\n".join(sources(path, "code")))
    assert len(bound) == len(set(bound))


@each_lesson
def test_every_exercise_can_be_answered_wrongly(path):
    tasks = exercises(path)
    assert len(tasks) >= 3
    for task in tasks:
        assert len(task.position.winning_moves()) < len(task.position.moves())


@each_lesson
def test_no_result_or_solution_uses_a_word_of_a_later_lesson(path):
    solutions = [str(task.solution()) for task in exercises(path)]
    assert words_of_later_lessons(path, [*shown(nbformat.read(path, 4)), *solutions]) == []


@each_lesson
def test_a_lesson_has_a_proof_to_find_and_ends_with_a_summary_and_practice(path):
    cells = sources(path, "markdown")
    proof = r"A proof to find.*<summary>Hint</summary>.*<summary>Solution</summary>"
    assert any(re.search(proof, cell, re.DOTALL) for cell in cells)
    assert cells[-2].startswith("## Summary")
    assert cells[-1].startswith("## Practice")


@each_lesson
def test_practice_has_enough_exercises_and_keeps_to_the_lesson(path, monkeypatch):
    monkeypatch.setattr("bouton._teaching.practice.seed_text", lambda _: "1")
    exec(sources(path, "code")[-1], names := {})
    tasks = [names["practice"].next() for _ in range(10)]
    assert len(set(tasks)) == 10
    assert words_of_later_lessons(path, [str(task.solution()) for task in tasks]) == []
