"""How values are shown: the working of `simplify_form`, typesetting, trees and thermographs."""

import html
import itertools
import re

import pytest
from bouton import GameValue, InvalidPositionError, simplify_form
from bouton._render.scene import Box, Label, Path
from test_pictures import document, words

FORMS = [
    "{0, -1 | 1, *}",
    "{-3/4, 1/2^^, {5|-1/2} | 1, 3/4*2}",
    "{2|0} + {1|-1}",
    "-{2|0||0} + 1/2",
    "{^^^,* | Tiny(2), *3}",
    "vv + 1/2 + *",
    "{*1000000, ^1000000 | 1/1024}",
    f"{{{10**200}|0,1}}",
]
DRAWN = [
    "0",
    "3/4",
    "-1000000",
    "⇓*2",
    "*3",
    "*100",
    "{*,^|*,v}",
    "{5|1||0|-2}",
    "{{3|2||0},1*|-4} + {1|0}",
    "{100|1||0|-100}",
    f"{{{10**30 + 1}|{10**30}}}",
]


def plain(explanation):
    return " ".join(str(explanation).split())


def headings(form):
    return [str(step).splitlines()[0] for step in simplify_form(form).steps()[1:]]


def test_each_step_takes_out_one_option_and_gives_its_reason():
    _, first, second, canonical, value = map(plain, simplify_form("{0, -1 | 1, *}").steps())
    assert "Left's option -1 is dominated by 0" in first
    assert "-1 ≤ 0, as with any two numbers. Without it, G = {0|1,*}." in first
    assert "Right's option 1 is dominated by *" in second
    assert "* ≤ 1. Without their ups and stars they are 0 and 1" in second
    assert "would be reversible through 0 if G ≤ 0" in canonical
    assert "So {0|*} is the canonical form. It is written ↑." in canonical
    assert "The value is ↑. It is greater than 0, so Left wins" in value


def test_a_reversible_option_is_proved_so_by_playing_the_difference():
    step = plain(simplify_form("{↑,*|0}").steps()[1])
    for words_of_the_step in (
        "Left's option ↑ is reversible. Right can reply by moving to *",
        "To see that * ≤ G, let Right start in G − *.",
        "If Right moves in G and leaves 0 − *, Left moves in −* and leaves 0 − 0. Then he has no",
        "If Right moves in −* and leaves G − 0, Left moves in G and leaves ↑ − 0.",
        "To see that 0 ≤ ↑, let Right start in ↑ − 0.",
        "answers ↑ with *. From there, Left can move to 0.",
        "With that in the place of ↑, G = {0,*|0}.",
    ):
        assert words_of_the_step in step


@pytest.mark.parametrize(
    ("form", "fits"),
    [
        ("{1/4|1}", "that is greater than 1/4 and less than 1. "),
        ("{0,5|}", "that is greater than 5, since Right has no option"),
        ("{*|-1/2*}", None),
        ("{|-3/2}", "that is less than -3/2, since Left has no option"),
        ("{*|*}", "of all, since neither player has an option"),
    ],
)
def test_the_simplicity_rule_is_named_for_just_the_numbers(form, fits):
    working = plain(simplify_form(form))
    assert ("simplicity rule" in working) == GameValue(form).is_number
    assert fits is None or f"the simplest number {fits}" in working
    assert f"The value is {GameValue(form)}." in working


def test_inner_forms_and_sums_come_first():
    assert headings("{{-1|1},{2|0}|3,4}")[:4] == [
        "Part 1 of 2",
        "The simplicity rule",
        "Part 2 of 2",
        "Remove a dominated option",
    ]
    assert "In the sum {2|0} + (±1)" in plain(simplify_form("{2|0} + {1|-1}"))
    assert "nobody needs to move in the number" in plain(simplify_form("{2|0} + 1"))
    assert "It is written ↑. Part 2 of 3" in plain(simplify_form("{0|*} + {0|0} + *3"))
    assert "So *3 + *5 = *6." in plain(simplify_form("*3+*5"))
    halves = plain(simplify_form("{0|1} + {0|1} - 1"))
    assert halves.count("By the simplicity rule") == 1
    assert re.search(r"So 1/2 \+ 1/2 = 1\..*So 1 \+ \(-1\) = 0\.", halves)
    assert plain(simplify_form("{2|0} + ^*")).count("In the sum") == 1
    assert "Its canonical form is {1/2|1/2*}." in plain(simplify_form("1/2 + ^"))


@pytest.mark.parametrize(
    "form", ["{" + ",".join(map(str, range(500))) + "|}", "±1 + *1000000"], ids=len
)
def test_long_working_is_cut_short_and_still_gives_the_value(form):
    last = plain(simplify_form(form).steps()[-1])
    assert f"too long to show. The value is {GameValue(form)}." in last


def test_only_text_is_simplified():
    with pytest.raises(TypeError, match="text"):
        simplify_form(GameValue("{0,-1|1}"))
    with pytest.raises(InvalidPositionError, match="character 4"):
        simplify_form("{0|<b>}")


@pytest.mark.parametrize(
    ("text", "latex"),
    [
        ("-3/4", r"{-}\frac{3}{4}"),
        ("⇓*2", r"{\Downarrow}{\ast}2"),
        ("1↑3", r"1{\uparrow}3"),
        ("±1*", r"{\pm}1{\ast}"),
        ("{1|0||-1}", r"\lbrace 1\mid 0\parallel {-}1\rbrace"),
        ("{*,^|*,v}", r"\lbrace {\ast},{\uparrow}\mid {\ast},{\downarrow}\rbrace"),
    ],
)
def test_a_value_is_typeset(text, latex):
    assert GameValue(text).to_latex() == latex
    assert GameValue(text)._repr_latex_() == f"${latex}$"


@pytest.mark.parametrize("form", FORMS[:6])
def test_the_page_says_the_same_where_a_host_strips_its_styles(form):
    shown = re.search("The value is (.*?)\\. ", simplify_form(form).to_html())[1]
    text = re.sub(r"\s", "", html.unescape(re.sub("<.*?>", "", shown)))
    assert GameValue(text) == GameValue(form)


def test_working_values_and_pictures_compile_with_only_tikz(pdflatex):
    workings = [simplify_form(form).to_latex() for form in FORMS]
    values = [f"${GameValue(text).to_latex()}$" for text in DRAWN]
    figures = [draw().to_tikz() for g in map(GameValue, DRAWN) for draw in (g.tree, g.thermograph)]
    text, _ = pdflatex(document(*workings, *values, *figures))
    assert "Bypass a reversible option" in text
    assert "U+" not in text


def test_a_tree_has_every_move_on_its_own_side():
    tree = GameValue("↑*").tree()
    assert sorted(words(tree)[:-2]) == ["*", "0", "0", "0", "0", "↑*"]
    assert "From ↑*, Left can move to 0 or *, and Right can move to 0." in repr(tree)
    assert "A dashed box has more moves." in words(GameValue(100).tree())


@pytest.mark.parametrize("text", DRAWN)
def test_nothing_overlaps_in_a_picture(text):
    tree, thermograph = (
        draw()._scene.shapes for draw in (GameValue(text).tree, GameValue(text).thermograph)
    )
    for shapes, kind in (tree, Box), (thermograph, Label):
        rects = [shape.rect for shape in shapes if isinstance(shape, kind)]
        for a, b in itertools.combinations(rects, 2):
            assert a.right <= b.x or b.right <= a.x or a.bottom <= b.y or b.bottom <= a.y
    for edge in (shape for shape in tree if isinstance(shape, Path)):
        (start, _), (end, _) = edge.points
        assert (end < start) == (edge.role == "left")


def test_a_thermograph_has_greater_values_on_the_left():
    figure = GameValue("{5|1||0|-2}").thermograph()
    assert "Mean 1, temperature 2" in words(figure)
    assert "Right's stop, by how much the game is cooled: 0 at 0, 0 at 1, 1 at 2." in repr(figure)
    left, right = (
        shape.absolute() for shape in figure._scene.shapes if shape.role in ("left", "right")
    )
    assert left[0][0] < right[0][0]
    assert left[-1] == right[-1]
    assert (len(left), len(right)) == (2, 3)
