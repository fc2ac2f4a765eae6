import csv
import os
import re
import subprocess
import sys
from pathlib import Path

import bouton as b
import nbclient
import nbformat
import pytest
from bouton._cli import main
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


def test_nbgrader_gives_the_marks_that_are_deserved(tmp_path, capsys):
    tasks = [
        b.Exercise(b.Nim([13, 17, 19, 23]), points=2),
        b.Exercise(b.Staircase([0, 5]), points=3),
        b.Question("Prove it.", answer="By induction."),
    ]
    sheet = b.Worksheet(tasks)
    first = ["outcome_1 = 'N'", "move_1 = 'take 8 from heap D'"]
    second = ["outcome_2 = 'p'", "move_2 = 'none'"]
    half = [
        "outcome_1 = N",
        first[1],
        "outcome_2 = 'P",
        "move_2 = 'none'\nraise NotImplementedError()",
    ]
    wrong = ["outcome_1 = 'P'", "move_1 = 42", "outcome_2 = 'N'", "move_2 = 'move 5 from step 2'"]
    unread = [first[0], "move_1 = 'vzemi nekaj'", *second]
    submissions = {
        "right": ([*first, *second, "By copying."], 5),
        "half": (half, 2.5),
        "rounded": (["%precision 0", *half[1:]], 2.5),
        "quiet": ([f"get_ipython().ast_node_interactivity = 'none'\n{wrong[0]}", *wrong[1:]], 0),
        "unread": (unread, 4),
        "blank": ([], 0),
        "direct": (first, 2),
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
            encoding="utf-8",
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    write(sheet.to_notebook(key=True), "source")
    nbgrader("generate_assignment", "week1")
    released = tmp_path / "release/week1/nim.ipynb"
    assert not re.search("take 8|induction", released.read_text("utf-8"))
    for student, (answers, _) in submissions.items():
        notebook = sheet.to_notebook() if student == "direct" else nbformat.read(released, 4)
        cells = [cell for cell in notebook.cells if cell.metadata.nbgrader.solution]
        for cell, answer in zip(cells, answers, strict=False):
            cell.source = answer
        write(notebook, "submitted", student)
    assert "Success" in nbgrader("validate", "submitted/right/week1/nim.ipynb")
    assert "cannot read 'vzemi nekaj'" in nbgrader("validate", "submitted/unread/week1/nim.ipynb")
    nbgrader("autograde", "week1")
    nbgrader("export")
    with open(tmp_path / "grades.csv", encoding="utf-8") as file:
        marks = {row["student_id"]: float(row["score"]) for row in csv.DictReader(file)}
    assert marks == {student: mark for student, (_, mark) in submissions.items()}
    assert main(["unread", str(tmp_path / "autograded")]) == 0
    listed = capsys.readouterr().out.replace(os.sep, "/")
    assert "unread/week1/nim.ipynb, marks-1: move is unread: 'vzemi nekaj'\n" in listed
    assert "half/week1/nim.ipynb, marks-1: outcome is blank\n" in listed
    assert "right/week1" not in listed
    assert listed.endswith(" in 7 notebooks.\n")
    with pytest.raises(SystemExit):
        main(["unread", str(tmp_path / "submitted")])
    assert "run nbgrader autograde" in capsys.readouterr().err


def test_a_notebook_of_the_first_release_still_runs(tmp_path):
    notebook = nbformat.read(Path(__file__).parent / "saved/format-1/key.notebook", 4)
    cells = nbclient.execute(notebook, cwd=tmp_path).cells
    marks = [cell.outputs[-1].data["text/plain"] for cell in cells if cell.metadata.nbgrader.grade]
    assert marks == ["2.0", "1.0"]


def test_a_notebook_with_every_kind_of_question_still_runs(tmp_path):
    notebook = nbformat.read(Path(__file__).parent / "saved/format-1/every-part.notebook", 4)
    cells = nbclient.execute(notebook, cwd=tmp_path).cells
    tests = [cell for cell in cells if cell.metadata.nbgrader.grade and cell.cell_type == "code"]
    assert [cell.outputs[-1].data["text/plain"] for cell in tests] == ["4.0", "2.0", "1.0", "1.0"]


def test_sheets_fill_their_pages_and_nothing_runs_off(pdflatex):
    wide = b.exercise(b.Northcott, seed=1, size=8, largest=30)
    many = b.Exercise(b.MooreNim([7, 7, 7, 7, 7], k=2))
    sheet = b.Worksheet([*SHEET.exercises[:12], wide, many])
    for key, most in (False, 6), (True, 16):
        text, log = pdflatex(sheet.to_latex(key=key))
        pages = text.split("\f")[:-1]
        assert "Overfull" not in log
        assert len(pages) <= most
        for number, page in enumerate(pages, 1):
            assert f"Page {number}" in page
            assert page.count("Answer\n") == (
                len(re.findall(r"Exercise \d+ \(", page)) if key else 0
            )
    squeezed = "".join(text.split())
    assert all(str(move).replace(" ", "") in squeezed for move in many.position.winning_moves())
