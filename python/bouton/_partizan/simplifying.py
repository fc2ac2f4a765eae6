"""The worked solution that takes a form to its value."""

from collections.abc import Iterator

from .. import _native
from .._base.inputs import wrong_type
from .._base.public import public
from .._base.text import cut
from .._core.explain.explanation import Explanation
from .._render.blocks import Block, Bullets, Heading, Paragraph
from .._render.formulas import Formula
from .facts import Form, Names, Simplification, Stage, Step
from .outcome_class import OutcomeClass, class_of
from .reasons import proof, refutation
from .typeset import as_term, canonical_form, joined, listed, sentence, typeset, typeset_form

_METHOD = (
    "A form lists what Left can move to, then a bar, and then what Right can move to. Left likes "
    "greater values, and Right likes smaller ones. Each step removes or replaces one option, and "
    "leaves the value as it was."
)
_COMPARING = (
    "Games are compared by playing their difference. A ≤ B means that Left wins B − A when Right "
    "starts. A move is made in one of the two parts, and in the part −A each player has the moves "
    "that the other has in A."
)
_OUTCOMES = {
    OutcomeClass.L: "It is greater than 0, so Left wins, whoever starts.",
    OutcomeClass.R: "It is less than 0, so Right wins, whoever starts.",
    OutcomeClass.P: "So the player who starts loses.",
    OutcomeClass.N: "It is confused with 0, so the player who starts wins.",
}
_OPPONENTS = {"Left": "Right", "Right": "Left"}


@public
def simplify_form(form: str) -> Explanation:
    """Show how a form is simplified by hand, one option at a time, with the reason for each step.

    The text is any that `GameValue` reads. Inner forms and sums are worked out first.

    >>> print(simplify_form("{0, -1 | 1, *}").steps()[-1])
    The value
    ---------
    <BLANKLINE>
    The value is ↑. It is greater than 0, so Left wins, whoever starts.
    """
    if not isinstance(form, str):
        raise wrong_type("the form", "text, as in simplify_form('{0, -1 | 1}')", form)
    working: Simplification = _native.simplify(form)
    title = Heading(f"Simplifying {cut(' '.join(form.split()), 60)}", level=1)
    steps: list[list[Block]] = [[title]]
    if working.has_forms:
        steps[0] += Paragraph(_METHOD), Paragraph(_COMPARING)
    for number, part in enumerate(working.parts, 1):
        if len(working.parts) > 1:
            steps.append([Heading(f"Part {number} of {len(working.parts)}")])
        if isinstance(part, Names):
            steps[-1].append(_sum_of_names(part))
            continue
        steps[-1] += _opening(part)
        steps += [list(_step(step)) for step in part.steps]
        if ending := list(_ending(part)):
            steps.append(ending)
    if working.is_complete and not working.parts:
        steps[0].append(Paragraph("This is the name of a value, so there is nothing to simplify."))
    return Explanation(*steps, _conclusion(working))._pickled_as(simplify_form, form)


def _equation(form: Form) -> Formula:
    return joined("G", " = ", typeset_form(*form))


def _sum_of_names(part: Names) -> Block:
    return sentence(
        "Numbers add as usual, each down cancels an up, and stars add by the nim-sum. So {sum}.",
        sum=joined(typeset(part.first), " + ", as_term(part.second), " = ", typeset(part.sum)),
    )


def _opening(stage: Stage) -> Iterator[Block]:
    equation = _equation(stage.form)
    match stage.origin, stage.operands:
        case "sum", [first, second]:
            has_number = any(part.as_number() is not None for part in stage.operands)
            yield sentence(
                "In the sum {sum}, one part is a number and the other is not, so nobody needs to "
                "move in the number. The moves in the other part give {equation}."
                if has_number
                else "In the sum {sum}, a player moves in one part and leaves the other as it is. "
                "With each option written as its value, this gives {equation}.",
                sum=joined(typeset(first), " + ", as_term(second)),
                equation=equation,
            )
        case "negative", [game]:
            yield sentence(
                "In the negative of {game} the players exchange their roles. So the two lists "
                "change places, and each option becomes its negative: {equation}.",
                game=typeset(game),
                equation=equation,
            )
        case _:
            yield sentence(
                "With each option written as its value, the form is {equation}.", equation=equation
            )


def _step(step: Step) -> Iterator[Block]:
    parts: dict[str, Formula | str] = {
        "player": step.player,
        "opponent": _OPPONENTS[step.player],
        "option": typeset(step.option),
        "other": typeset(step.other),
        "replacements": listed(step.replacements or []),
        "after": _equation(step.after),
        "G": joined("G"),
    }
    if step.replacements is None:
        yield Heading("Remove a dominated option")
        reason = (
            "{player} has the option {option} more than once, and one copy is enough."
            if step.option == step.other
            else "{player}'s option {option} is dominated by {other}, which is at least as good "
            "for {player}."
        )
        result = "Without it, {after}."
    else:
        yield Heading("Bypass a reversible option")
        reason = (
            "{player}'s option {option} is reversible. {opponent} can reply by moving to {other}, "
            "which is at least as good for {opponent} as {G} itself."
        )
        result = (
            "So we can take it for granted that {opponent} answers {option} with {other}. From "
            "there, {player} can move to {replacements}. With that in the place of {option}, "
            "{after}."
            if step.replacements
            else "So we can take it for granted that {opponent} answers {option} with {other}. "
            "{player} has no move from there, so nothing takes the place of {option}, and {after}."
        )
    yield sentence(reason, **parts)
    if step.claims[0].reason != "equal":
        yield from proof(step.claims, step.has_all_claims)
    yield sentence(result, **parts)


def _ending(stage: Stage) -> Iterator[Block]:
    if stage.ending == "simplicity":
        form = stage.steps[-1].after if stage.steps else stage.form
        yield Heading("The simplicity rule")
        yield from _simplicity(form, typeset(stage.value))
    elif stage.ending == "canonical":
        yield Heading("The canonical form")
        yield Paragraph("No option is dominated, and none is reversible.")
        yield Bullets([*map(refutation, stage.checks)])
        if not stage.has_all_checks:
            yield Paragraph("The other checks go in the same way, and are left out.")
        written, name = canonical_form(stage.value), typeset(stage.value)
        yield sentence(
            "So {form} is the canonical form."
            if written.text == name.text
            else "So {form} is the canonical form. It is written {name}.",
            form=written,
            name=name,
        )


def _simplicity(form: Form, value: Formula) -> Iterator[Block]:
    """By now each player has at most one option, and it is a number."""
    match bool(form.left), bool(form.right):
        case True, True:
            between = "that is greater than {low} and less than {high}"
        case True, False:
            between = "that is greater than {low}, since Right has no option"
        case False, True:
            between = "that is less than {high}, since Left has no option"
        case _:
            between = "of all, since neither player has an option"
    yield sentence(
        f"By the simplicity rule, {{G}} is the simplest number {between}. The simplest is the "
        "integer nearest to 0 or, if no integer fits, the fraction with the smallest power of 2 as "
        "its denominator. So {result}.",
        G=joined("G"),
        low=listed(form.left),
        high=listed(form.right),
        result=joined("G", " = ", value),
    )


def _conclusion(working: Simplification) -> Iterator[Block]:
    value = working.value
    yield Heading("The value")
    if not working.is_complete:
        yield Paragraph("The rest of the working is too long to show.")
    outcome = _OUTCOMES[class_of(value)]
    yield sentence("The value is {value}. {outcome}", value=typeset(value), outcome=outcome)
    if working.is_complete and not working.has_forms:
        yield sentence("Its canonical form is {form}.", form=canonical_form(value))
