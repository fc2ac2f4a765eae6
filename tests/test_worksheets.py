import csv
import os
import subprocess
import sys

import bouton as b
import nbformat
import pytest
from test_exercises import GAMES

TITLE = r"Week 3: <b>&$x_1$\input"
SHEET = b.Worksheet([b.exercise(game, seed=1, outcome="N") for game, _, _ in GAMES], title=TITLE)


def test_a_sheet_of_all_games_and_its_key_compile(pdflatex):
    for key in False, True:
        text, log = pdflatex(SHEET.to_latex(key=key))
        text = "".join(text.split())
        assert "".join(TITLE.split()) in text
        assert f"Exercise{len(GAMES)}(1point)" in text
        assert "Overfull" not in log
        for item in SHEET.exercises:
            assert (str(item.position.winning_moves()[0]).replace(" ", "") in text) == key


def test_the_page_has_the_rules_and_boards_and_only_the_key_has_answers():
    page, key = SHEET.to_html(), SHEET.to_html(key=True)
    assert page.count("<img") == page.count("Whoever makes the last move") == len(GAMES)
    assert "<b>&" not in page
    assert (page.count("Outcome: N."), key.count("Outcome: N.")) == (0, len(GAMES))


def test_only_the_key_notebook_has_answers():
    for key in False, True:
        notebook = SHEET.to_notebook(key=key)
        nbformat.validate(notebook)
        assert (
            str(SHEET.exercises[0].position.winning_moves()[0]) in nbformat.writes(notebook)
        ) == key
    with pytest.raises(b.InvalidPositionError, match="Python function"):
        b.Worksheet([b.Exercise(b.Game(range)(3))]).to_notebook()


def test_nbgrader_gives_the_marks_that_are_deserved(tmp_path):
    tasks = [
        b.Exercise(b.Nim([13, 17, 19, 23]), points=2),
        b.Exercise(b.Staircase([0, 5]), points=3),
    ]
    sheet = b.Worksheet(tasks)
    first = "outcome_1 = 'N'\nmove_1 = 'take 8 from heap D'"
    submissions = {
        "right": ([first, "outcome_2 = 'p'\nmove_2 = 'none'"], 5),
        "half": (
            ["outcome_1 = 'N'\nmove_1 = '13 -> 1'", "move_2 = 'none'\nraise NotImplementedError()"],
            2.5,
        ),
        "wrong": (
            ["outcome_1 = 'P'\nmove_1 = 42", "outcome_2 = 'N'\nmove_2 = 'move 5 from step 2'"],
            0,
        ),
        "blank": ([], 0),
        "direct": ([first], 2),
    }

    def write(notebook, *folders):
        folder = tmp_path.joinpath(*folders, "week1")
        folder.mkdir(parents=True)
        nbformat.write(notebook, folder / "nim.ipynb")

    def nbgrader(*words):
        environment = os.environ | {
            "JUPYTER_CONFIG_DIR": str(tmp_path),
            "JUPYTER_DATA_DIR": str(tmp_path),
            # nbgrader calls alembic by name.
            "PATH": os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"],
        }
        done = subprocess.run(
            [sys.executable, "-m", "nbgrader", *words],
            cwd=tmp_path,
            env=environment,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stderr

    write(sheet.to_notebook(key=True), "source")
    nbgrader("generate_assignment", "week1")
    released = tmp_path / "release/week1/nim.ipynb"
    assert "take 8" not in released.read_text("utf-8")
    for student, (answers, _) in submissions.items():
        notebook = sheet.to_notebook() if student == "direct" else nbformat.read(released, 4)
        cells = [cell for cell in notebook.cells if cell.metadata.nbgrader.solution]
        for cell, answer in zip(cells, answers, strict=False):
            cell.source = answer
        write(notebook, "submitted", student)
    nbgrader("autograde", "week1")
    nbgrader("export")
    with open(tmp_path / "grades.csv") as file:
        marks = {row["student_id"]: float(row["score"]) for row in csv.DictReader(file)}
    assert marks == {student: mark for student, (_, mark) in submissions.items()}
