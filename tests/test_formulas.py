"""Mathematics in a teacher's text."""

import pickle
import re

import bouton
import pytest
from bouton import Exercise, InvalidPositionError, Nim, Question, Worksheet, exercise

TEXT = r"Show that $a \oplus b < 2^{n}$ for \$5 & <b>more</b>: $$\frac{a}{2} \in \mathbb{N}$$ - so."
READABLE = [
    r"\operatorname{mex}\{0, 1, \dots, n\}",
    r"\lfloor n\varphi \rfloor \equiv 0 \pmod 4",
    r"\sum_{i=1}^k \binom{n}{i} \le \sqrt[3]{x} \cdot 50\%",
    r"g(n) = \begin{cases} 0 & \text{if } n = 0 \\ 1 & \text{otherwise} \end{cases}",
    r"\left( a \otimes b \right) \ne \ast 2 \setminus \emptyset",
    "a ⊕ b ≤ é",
]


def test_without_the_option_a_dollar_is_a_dollar():
    for item in Question(TEXT), Exercise(Nim([1]), text=TEXT):
        assert "<math" not in item._repr_html_()
        assert r"\oplus" not in item._repr_latex_()


def test_html_has_mathml_and_no_script_and_the_rest_stays_text():
    sheet = Worksheet(
        [Question("Why?", answer=TEXT, math=True), exercise(Nim, text=TEXT, math=True)]
    )
    page = sheet.to_html(key=True)
    assert page.count('display="inline"') == page.count('display="block"') == 2
    assert "<mo>⊕</mo><mi>b</mi><mo>&lt;</mo>" in page
    assert page.count("<span>$</span>5 &amp; &lt;b&gt;more") == 2
    assert "<script" not in page
    assert "<mo>⊕</mo>" in sheet.exercises[1].widget()._frame["text"]


def test_a_tag_inside_a_formula_stays_text():
    shown = Question(r"$\text{<img src=x>}$", math=True)._repr_html_()
    assert "<img" not in shown
    assert "&lt;img" in shown
    assert "<b>" not in Exercise(Nim([1]), text="<b>").widget()._frame["text"]


def test_latex_compiles(pdflatex):
    texts = [TEXT, *(f"${formula}$" for formula in READABLE)]
    text, _ = pdflatex(Worksheet([Question(text, math=True) for text in texts]).to_latex())
    assert re.search(r"a ?⊕ ?b ?< ?2", text)
    assert "$5 & <b>more</b>" in text
    assert "otherwise" in text
    assert "amsmath" not in Worksheet([Question(TEXT)]).to_latex()


def test_a_notebook_keeps_the_formula_for_jupyter():
    sheet = Worksheet([Question(TEXT, math=True), Exercise(Nim([1]), text=TEXT, math=True)])
    cells = {cell.id: cell.source for cell in sheet.to_notebook().cells}
    assert r"that $a \oplus b < 2^{n}$ for <span>&#36;</span>5" in cells["question-1"]
    assert eval(cells["question-2"].splitlines()[-1], vars(bouton)) == sheet.exercises[1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (r"$a \opls b$", r"$a \opls b$: there is no command \opls"),
        (r"$\text{\input{file}}$", "no command"),
        (r"$\frac{1}$", "lacks an argument"),
        ("$2^{n$", "$2^{n$: its curly brackets"),
        ("$}a{$", "curly brackets"),
        ("$x^$", "$x^$: something is missing"),
        ("$x^^41$", "two ^"),
        ("$ $", "something is missing"),
        ("$50% + 1$", r"write % as \%"),
        ("$a & b$", r"write & as \&"),
        (r"$\begin{align}a\end{align}$", "not align"),
        (r"$\href{javascript:go()}{a}$", "link"),
        ("It costs $5.", "the formula $5. never ends"),
        ("$a\n\nb$", "never ends"),
        ("$a \times b$", "put an r"),
        ("$\frac12$", "put an r"),
        ("$a \neq b$", "put an r"),
    ],
)
def test_a_bad_formula_is_an_error_that_shows_it(text, cause):
    for make in (
        lambda: Question(text, math=True),
        lambda: Question("Why?", answer=text, math=True),
        lambda: Exercise(Nim([1]), text=text, math=True),
    ):
        with pytest.raises(InvalidPositionError, match=re.escape(cause)):
            make()


def test_the_option_is_kept_by_pickles_and_code():
    for item in Question("$a$", math=True), Exercise(Nim([1]), text="$a$", math=True):
        assert pickle.loads(pickle.dumps(item)) == eval(repr(item), vars(bouton)) == item
        assert item != eval(repr(item).replace(", math=True", ""), vars(bouton))
