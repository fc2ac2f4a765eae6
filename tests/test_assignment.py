"""From a class list to a file of marks."""

import csv
import io
import pickle
import re

import bouton as b
import openpyxl
import pandas
import pytest

NAMES = {27001: "Đorđe Đurić", 27002: "=1+1", 27003: "Zoë <b>&</b> Świątek"}
HEADER = ["student", "1 outcome", "1 move", "2 nim_sum", "2 winning_moves", "3 points"]
ROWS = [
    [27001, "N", "take 4 from heap A, leaving 8", 1, "(0, 1, 1); (1, 0, 1); (1, 1, 0)", 1.5],
    [27002, "P–position", "=1+1", 3, "“take 1 from A”", 0],
]
MARKS = {27001: 4.5, 27002: 0, 27003: 0}


def sheet(student):
    return b.Worksheet(
        [
            b.Exercise(b.Nim([12, 19, 27])),
            b.Exercise(b.Nim([1, 1, 1]), ["nim_sum", "winning_moves"], 2, text=f"For {student}."),
            b.Question("Prove it, for $n$ < 3.", points=2, answer="By induction."),
        ],
        title="Week 1",
    )


HOMEWORK = b.Assignment(sheet, NAMES)


def text(rows, delimiter=",", **options):
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter, **options).writerows(rows)
    return out.getvalue()


def as_in_europe(rows):
    return [
        [f"{c:.1f}".replace(".", ",") if isinstance(c, int | float) else c for c in r] for r in rows
    ]


TABLE = [HEADER, *ROWS]
UNTIDY = [
    ["Week 1, answers; from the form"],
    [],
    ["Timestamp", *(f" {name.upper()} " for name in reversed(HEADER)), ""],
    *(row for filled in ROWS for row in (["Monday", *reversed(filled), "late"], [""] * 8)),
]
RENAMED = [
    ["Student ID", "Q1: Outcome", "move 1", "2. nim-sum", "2 Winning moves", "3_points"],
    *ROWS,
]
FILES = {
    "clean": text(TABLE).encode(),
    "semicolons": text(as_in_europe(TABLE), ";").encode("cp1252"),
    "hinted": f"sep=;\n{text(TABLE, ';')}".encode("utf-8-sig"),
    "tabs": text(TABLE, "\t").encode("utf-16"),
    "mac": text(TABLE, lineterminator="\r", quoting=csv.QUOTE_ALL).encode(),
    "floats": text(TABLE).replace("27001", "27001.0").replace("27002", "027002").encode(),
    "formatted": text(TABLE).replace("27001", '"27,001"').replace("1.5", "1.5E+00").encode(),
    "untidy": text(UNTIDY).encode(),
    "renamed": text(RENAMED).encode(),
}


def assert_as_clean(marks):
    assert dict(marks) == MARKS
    assert (marks.unread, marks.missing, marks.unknown) == (
        [(27002, "1 move", "=1+1")],
        [27003],
        [],
    )


def grade(tmp_path, data, **options):
    (tmp_path / "answers.csv").write_bytes(data if isinstance(data, bytes) else text(data).encode())
    return HOMEWORK.grade(tmp_path / "answers.csv", **options)


@pytest.mark.filterwarnings("ignore:'027002' and 27002")
@pytest.mark.parametrize("name", FILES)
def test_a_file_as_it_is_really_saved_gives_the_marks_of_a_clean_one(name, tmp_path):
    assert_as_clean(grade(tmp_path, FILES[name]))


def test_a_workbook_a_data_frame_and_mappings_do_too(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Notes"])
    page = book.create_sheet("Form")
    for row in UNTIDY:
        page.append(row)
    for cell in (cell for row in page.iter_rows() for cell in row if cell.value == "=1+1"):
        cell.data_type = "s"
    book.save(tmp_path / "answers.xlsx")
    frame = pandas.DataFrame(ROWS, columns=HEADER)
    for answers in (
        tmp_path / "answers.xlsx",
        frame,
        frame.set_index("student"),
        frame.to_dict("records"),
    ):
        assert_as_clean(HOMEWORK.grade(answers))
    assert_as_clean(grade(tmp_path, text(TABLE).encode("mac-roman"), encoding="mac-roman"))
    book.copy_worksheet(page)
    book.save(tmp_path / "answers.xlsx")
    with pytest.raises(b.InvalidPositionError, match="'Form' and 'Form Copy'"):
        HOMEWORK.grade(tmp_path / "answers.xlsx")
    (tmp_path / "answers.xlsx").write_bytes(FILES["clean"])
    with pytest.raises(b.InvalidPositionError, match="as a workbook"):
        HOMEWORK.grade(tmp_path / "answers.xlsx")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ([row[:2] + row[3:] for row in TABLE], "no column '1 move'"),
        ([row[1:] for row in TABLE], "no column 'student'"),
        ([row + row[1:2] for row in TABLE], "more than one column '1 outcome'"),
        ([*TABLE, ["27001.0"]], "student 27001 has rows 2 and 4"),
        ([HEADER, [27001, "", "", "", "", 3]], "27001 has '3' in column '3 points'"),
        ([HEADER, [27001, "", "", "", "", -1]], "from 0 to 2"),
        ([HEADER, [27001, "", "", "", "", "nan"]], "from 0 to 2"),
        (f'{text([HEADER])}27001,"N\n27002,P\n'.encode(), "quotes in row 2"),
        (b"", "no column"),
        (b"\x89PNG\x00\x01\x02", "not a text file"),
    ],
)
def test_what_cannot_be_marked_is_refused_by_name(data, cause, tmp_path):
    with pytest.raises(b.InvalidPositionError, match=re.escape(cause)):
        grade(tmp_path, data)


def test_no_row_is_dropped_in_silence(tmp_path):
    rows = [*TABLE, [27001, "N"], [99, "N"], ["", "P"], [27003, "N", "(8", "19", "27)", "", 1]]
    first, last = (grade(tmp_path, rows, keep=keep) for keep in ("first", "last"))
    assert (first[27001], last["27001"]) == (4.5, 0.5)
    assert (last.unknown, last.missing) == (["99", "row 6, with no ID"], [])
    assert (27003, "1 move", "(8") in last.unread
    assert "still to be given for 1 open question" in repr(last)


def test_a_wild_answer_costs_only_itself(tmp_path):
    marks = grade(tmp_path, [HEADER, [27001, "N", "x" * 2_000_000, *ROWS[0][3:]]])
    assert (marks[27001], [column for _, column, _ in marks.unread]) == (4, ["1 move"])
    assert (
        HOMEWORK.grade([dict(zip(HEADER, [27001, object(), {1: 2}, [], ..., 1], strict=True))])[
            27001
        ]
        == 1
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_a_pasted_control_code_costs_only_its_answer(encoding, tmp_path):
    for code in map(chr, [*range(1, 32), 127]):
        wild = f"{code}[1mtake 4 from heap A"
        rows = [HEADER, [27001, "N", wild, *ROWS[0][3:]], [27002, "N"]]
        marks = grade(tmp_path, text(rows).encode(encoding))
        assert (marks[27001], marks[27002]) == (4, 0.5)
        assert [column for _, column, _ in marks.unread] == ["1 move"]
        marks.to_csv(tmp_path / "marks.csv")
        written = (tmp_path / "marks.csv").read_text("utf-8-sig")
        assert (written + repr(marks) + marks._repr_html_()).replace("\n", "").isprintable()


def test_the_answer_sheet_is_read_back_and_never_overwrites_answers(tmp_path):
    path = tmp_path / "answers.csv"
    for _ in range(2):
        HOMEWORK.answer_sheet(path)
    header, *rows = csv.reader(path.read_text("utf-8-sig").splitlines())
    assert header == ["student", "name", *HEADER[1:]]
    assert [row[1] for row in rows] == [NAMES[27001], "'=1+1", NAMES[27003]]
    blank = HOMEWORK.grade(path)
    assert (sum(blank.values()), blank.missing, blank.unread) == (0, [], [])
    path.write_bytes(FILES["clean"])
    with pytest.raises(FileExistsError):
        HOMEWORK.answer_sheet(path)
    assert path.read_bytes() == FILES["clean"]


def test_the_marks_file_holds_no_formula(tmp_path):
    marks = grade(tmp_path, TABLE)
    marks.to_csv(tmp_path / "marks.csv")
    rows = list(csv.reader((tmp_path / "marks.csv").read_text("utf-8-sig").splitlines()))
    assert rows[1][:6] == ["27001", NAMES[27001], "1", "2", "1.5", "4.5"]
    assert not any(cell.startswith(tuple("=+-@")) for row in rows for cell in row)
    assert "carrying" in rows[2][-1]
    assert list(marks.to_pandas()) == rows[0]
    assert list(marks.to_pandas()["total"]) == list(MARKS.values())


def test_a_student_is_the_same_in_any_form():
    assert HOMEWORK[27001] is HOMEWORK["27001"] is HOMEWORK[27001.0]
    assert pickle.loads(pickle.dumps(HOMEWORK)).to_html() == HOMEWORK.to_html()
    with pytest.raises(KeyError, match="no student 5"):
        HOMEWORK[5]
    with pytest.raises(b.InvalidPositionError, match="twice"):
        b.Assignment(sheet, [1, "1"])


def test_each_student_has_pages_of_their_own_with_their_name(pdflatex):
    for key in False, True:
        printed, log = pdflatex(HOMEWORK.to_latex(key=key))
        pages = printed.split("\f")[:-1]
        assert "Overfull" not in log
        assert "U+" not in printed
        assert [len(set(re.findall(r"2700\d", page))) for page in pages] == [1] * len(pages)
        assert printed.count("Page 1\n") == len(NAMES)
        assert ("By induction." in printed) == key
        assert "orđe" in printed
    page = HOMEWORK.to_html()
    assert (page.count("<article"), NAMES[27001] in page, "<b>&" in page) == (3, True, False)


def test_a_response_number_is_not_taken_for_a_student(tmp_path):
    rows = [
        ["ID", "Start time", "Your student ID", *HEADER[1:]],
        *([27003, "", *row] for row in ROWS),
    ]
    assert_as_clean(grade(tmp_path, rows))
    with pytest.raises(b.InvalidPositionError, match="no column 'student'"):
        grade(tmp_path, [row[:2] + row[3:] for row in rows])


def test_a_stray_quote_or_a_spreadsheets_error_costs_only_its_answer(tmp_path):
    marks = grade(tmp_path, f'{text([HEADER])}27001,N,"take 4" from A,1,,\n'.encode())
    assert marks[27001] == 2
    book = openpyxl.Workbook()
    for row in HEADER, [27001, "#NAME?", "=1+1", 1]:
        book.active.append(row)
    book.save(tmp_path / "answers.xlsx")
    marks = HOMEWORK.grade(tmp_path / "answers.xlsx")
    assert (marks[27001], [text for *_, text in marks.unread]) == (1, ["#NAME?", "=1+1"])
