"""No mark is lost unseen on the way through a form, a spreadsheet or pandas."""

import csv
import io
import pickle
import re
import warnings
import zipfile
from ast import literal_eval

import bouton as b
import openpyxl
import pandas
import pytest
from openpyxl.styles import Font

pytestmark = pytest.mark.filterwarnings("error::bouton.NimWarning")

SHEET = b.Worksheet(
    [
        b.Exercise(b.Nim([3, 4, 5])),
        b.Exercise(b.Nim([2, 2]), "move"),
        b.Question("Prove it.", points=2),
        b.Exercise(b.Nim([12, 14]), "grundy"),
    ]
)
HOMEWORK = b.Assignment(lambda _: SHEET, [27001, 27002])
HEADER = ["student", "1 outcome", "1 move", "2 move", "3 points", "4 grundy"]
RIGHT = [27001, "N", "1, 4, 5", "None", 2, "0010"]
QUESTIONS = [
    "Is this a P-position or an N-position?",
    "Give a winning move, or answer “none”.\nWrite it as the sheet does.",
    "Give a winning move, or answer “none”.",
    "Prove it.",
    "What is its Grundy value?",
]
RESPONSES = {27001: ["N", "1, 4, 5", "None", "By copying.", "2"], 27002: ["P", "", "", "", "2"]}


def moodle():
    yield ["Last name", "ID number", "Grade/5.00", *(f"Response {n}" for n in range(1, 6))]
    for student, cells in RESPONSES.items():
        yield ["A", student, "Not yet graded", *(cell or "-" for cell in cells)]


def canvas():
    questions = (
        cell for at, text in enumerate(QUESTIONS) for cell in (f"{101 + at}: {text}", "1.0")
    )
    yield ["name", "id", "sis_id", "attempt", *questions, "score"]
    for own_id, (student, cells) in zip([27002, 8], RESPONSES.items(), strict=True):
        yield ["A", own_id, student, 1, *(each for cell in cells for each in (cell, 0)), 0]


def gradescope():
    numbers = "1.1", "1.2", "2", "3", "4"
    yield [
        "Name",
        "Student ID",
        *(f"Question {n} {x}" for n in numbers for x in ("Score", "Response")),
    ]
    for student, cells in RESPONSES.items():
        yield ["A", student, *(each for cell in cells for each in (0, cell))]


def form():
    yield ["Your student ID", "1 outcome: Is this…", "1 move", "2 move", "Q3", "Q4 Grundy value"]
    for student, cells in RESPONSES.items():
        yield [student, *cells]


def saved(rows, path, delimiter=","):
    with (path / "answers.csv").open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, delimiter=delimiter).writerows(rows)
    return path / "answers.csv"


@pytest.mark.parametrize("delimiter", ",;")
@pytest.mark.parametrize("export", [moodle, canvas, gradescope, form])
def test_a_refusal_shows_the_call_that_marks_an_export(export, delimiter, tmp_path):
    path = saved(export(), tmp_path, delimiter)
    with pytest.raises(b.InvalidPositionError, match="no column") as refusal:
        HOMEWORK.grade(path)
    columns = literal_eval(re.search(r"columns=(\{.*\})\)$", str(refusal.value))[1])
    frame = pandas.read_csv(path, sep=delimiter, dtype=str, keep_default_na=False)
    for answers in path, frame, frame.to_dict("records"):
        marks = HOMEWORK.grade(answers, columns=columns)
        assert (dict(marks), marks.unread, marks.unknown) == ({27001: 3, 27002: 1}, [], [])
        assert marks.blank == [(27002, "1 move"), (27002, "2 move")]
    for summary in repr(marks), marks._repr_html_():
        assert "27002, 2 move" in summary
        assert re.search("3 points.*27001, 27002", summary)
    assert pickle.loads(pickle.dumps(marks)).blank == marks.blank


def test_the_teachers_word_outranks_every_guess(tmp_path):
    rows = [
        ["student", "login", "1 outcome", "Again", *HEADER[2:]],
        [27002, 27001, "P", *RIGHT[1:]],
    ]
    marks = HOMEWORK.grade(
        saved(rows, tmp_path), columns={"Login ": "student", "again": "Q1 outcome"}
    )
    assert dict(marks) == {27001: 5, 27002: 0}


@pytest.mark.parametrize(
    ("columns", "cause"),
    [
        ({"Response 9": "1 move"}, "names 'Response 9', but their header is: student | 1 outcome"),
        ({"1 move": "7 move"}, "'7 move', but the columns to mark are 'student', '1 outcome'"),
        ({"2 move": "2 move", "3 points": "2 move"}, "more than one column '2 move'"),
        ({"1 move": "2 move"}, "'<header of 1 move>': '1 move'"),
    ],
)
def test_a_wrong_mapping_is_refused_by_name(columns, cause, tmp_path):
    with pytest.raises(b.InvalidPositionError, match=re.escape(cause)):
        HOMEWORK.grade(saved([HEADER, RIGHT], tmp_path), columns=columns)


def test_a_repeated_header_is_named_as_in_pandas_and_never_guessed(tmp_path):
    path = saved([["id", "1 outcome", "Move", "Move", "4 grundy"], [*RIGHT[:4], 2]], tmp_path)
    for answers in path, pandas.read_csv(path, dtype=str, keep_default_na=False):
        with pytest.raises(
            b.InvalidPositionError, match=r"(?s)Move \| Move\.1.*<header of 1 move>"
        ):
            HOMEWORK.grade(answers)
        assert HOMEWORK.grade(answers, columns={"Move": "1 move", "Move.1": "2 move"})[27001] == 3


def test_what_pandas_drops_is_listed_with_a_way_to_keep_it(tmp_path):
    path = saved([HEADER, RIGHT], tmp_path)
    assert HOMEWORK.grade(path)[27001] == 5
    for frame in pandas.read_csv(path), pandas.read_csv(path).convert_dtypes():
        with pytest.warns(b.NimWarning, match="1 move.*keep_default_na=False"):
            marks = HOMEWORK.grade(frame)
        assert (marks.blank, marks.unread) == ([(27001, "2 move")], [(27001, "4 grundy", "10")])


@pytest.mark.parametrize(
    ("position", "cell"),
    [
        (b.Nim([3, 4, 5]), "1, 4, 2005"),
        (b.Nim([3, 4, 5]), "1/4/2005"),
        (b.Nim([3, 4, 5]), pandas.Timestamp(2005, 1, 4)),
        (b.Hackenbush.stalks([2, 1]), "2026-01-02"),
        (b.CoinTurningGame("twins")("HTTH"), 3.0),
        (b.TurningTurtles("THHH"), 110),
    ],
)
def test_a_move_that_a_spreadsheet_may_have_changed_goes_to_the_teacher(position, cell):
    homework = b.Assignment(lambda _: b.Worksheet([b.Exercise(position, "move")]), [1])
    assert [column for _, column, _ in homework.grade([{"id": 1, "1 move": cell}]).unread] == [
        "1 move"
    ]


def test_a_number_is_left_to_the_teacher_only_if_it_may_have_been_rounded():
    task = b.Exercise(b.Nim([2**52 + 1]), "nim_sum")
    homework = b.Assignment(lambda _: b.Worksheet([task]), [1, 2, 3])
    cells = {1: 2**52 + 1, 2: 4503599627370500.0, 3: 5}
    marks = homework.grade([{"id": student, "1 nim_sum": cell} for student, cell in cells.items()])
    assert (list(marks.values()), [student for student, *_ in marks.unread]) == ([1, 0, 0], [2])


def workbook(row):
    book = openpyxl.Workbook()
    for cells in HEADER, row:
        book.active.append(cells)
    return book


def test_formatting_hidden_sheets_and_escapes_change_no_mark(tmp_path):
    book = workbook([27001, "N_x000D_", *RIGHT[2:]])
    book.copy_worksheet(book.active).sheet_state = "hidden"
    book.worksheets[1]["B2"] = "P"
    for far in "A1048576", "XFD1", "XFD2":
        book.active[far].font = Font(bold=True)
    book.save(tmp_path / "answers.xlsx")
    assert HOMEWORK.grade(tmp_path / "answers.xlsx")[27001] == 5


def test_a_formula_that_gave_empty_text_is_blank(tmp_path):
    formula, made = '=IF(TRUE,"",1)', io.BytesIO()
    workbook([27001, formula, *RIGHT[2:4], formula, 2]).save(made)
    with zipfile.ZipFile(made) as old, zipfile.ZipFile(tmp_path / "answers.xlsx", "w") as new:
        for name in old.namelist():
            # Excel marks a result that is text, and openpyxl stores no result.
            new.writestr(name, old.read(name).replace(b"><f>", b' t="str"><f>'))
    marks = HOMEWORK.grade(tmp_path / "answers.xlsx")
    assert (marks[27001], marks.blank, marks.unread) == (2.5, [(27001, "1 outcome")], [])


def test_a_row_that_no_workbook_can_have_is_refused_without_counting_up_to_it(tmp_path):
    made = io.BytesIO()
    workbook(RIGHT).save(made)
    with zipfile.ZipFile(made) as old, zipfile.ZipFile(tmp_path / "answers.xlsx", "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b'<row r="2"', b'<row r="2000000000"'))
    with pytest.raises(b.InvalidPositionError, match="more than 1,048,576 rows"):
        HOMEWORK.grade(tmp_path / "answers.xlsx")


def own_sheet(student):
    return b.Worksheet([b.exercise(b.Nim, seed=student)])


def test_ids_that_are_one_student_but_two_seeds_get_a_warning():
    with pytest.warns(b.NimWarning, match="'027001' and 27001 are one student"):
        homework = b.Assignment(own_sheet, ["027001", "027002"])
    assert homework[27001].exercises == own_sheet("027001").exercises != own_sheet(27001).exercises
    assert pickle.loads(pickle.dumps(homework)).to_html() == homework.to_html()
    with pytest.warns(b.NimWarning, match="printed from a class list without the zeros"):
        b.Assignment(own_sheet, [27001]).grade([{"id": "027001", "1 outcome": "N", "1 move": ""}])


@pytest.mark.parametrize(
    ("series", "warns"),
    [
        (pandas.Series({27001: "Student A", 27002: "Student B"}), True),
        (pandas.Series(["A", "B"], pandas.Index([0, 1], name="id")), True),
        (pandas.Series(["A", "B"]), False),
        (pandas.Series(["s1", "s2"], index=[3, 7]), False),
        (pandas.Series([27001, 27002], index=[3, 7]), False),
    ],
)
def test_the_values_of_a_series_are_the_ids(series, warns):
    with warnings.catch_warnings(record=True, action="always") as caught:
        assert list(b.Assignment(lambda _: SHEET, series)) == list(series)
    assert ["to_dict()" in str(warning.message) for warning in caught] == [True] * warns
