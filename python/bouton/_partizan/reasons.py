"""Why one game is, or is not, at most another."""

from collections.abc import Iterator, Sequence

from .._native import Value
from .._render.blocks import Block, Bullets, Mathematics, Paragraph
from .._render.formulas import Formula
from .facts import Check, Claim, Exchange, Inequality
from .numbers import named
from .typeset import as_term, joined, sentence, typeset

_CLAIMS = {
    "numbers": "Here {claim}, as with any two numbers.",
    "numbers decide": (
        "Here {claim}. Without their ups and stars they are {low} and {high}, and no ups or stars "
        "can make up the gap between two numbers."
    ),
    "play": "To see that {claim}, let Right start in {difference}. Left can answer each move:",
}
_NO_MOVE = "To see that {claim}, let Right start in {difference}. He has no move, so Left wins."

_EXCHANGE = (
    "If Right moves in {his_part} and leaves {threat}, Left moves in {her_part} and leaves "
    "{answer}."
)
_IS_OVER = "Then he has no move."
_WINS = {
    "equal": "Then she wins by copying his moves.",
    "numbers": "That is a positive number.",
    "numbers decide": "That is a positive number, with only ups or stars beside it.",
    "play": "That wins, because {claim}.",
}


def proof(claims: Sequence[Claim], is_complete: bool) -> Iterator[Block]:
    for claim in claims:
        low, high = (_stop(value) for value in claim.inequality)
        has_no_move = claim.reason == "play" and not claim.exchanges
        yield sentence(
            _NO_MOVE if has_no_move else _CLAIMS[claim.reason],
            claim=_inequality(claim.inequality),
            low=low,
            high=high,
            difference=_difference(claim.inequality),
        )
        yield Bullets([_exchange(claim.inequality, exchange) for exchange in claim.exchanges])
    if not is_complete:
        yield Paragraph("The other moves and comparisons go in the same way, and are left out.")


def refutation(check: Check) -> Mathematics:
    template = (
        "{player}'s option {option} would be dominated if {claim}. But Right can start in "
        "{difference} and win, by leaving {threat}."
        if check.reply is None
        else "{player}'s option {option} would be reversible through {reply} if {claim}. But Right "
        "can start in {difference} and win, by leaving {threat}."
    )
    return sentence(
        template,
        player=check.player,
        option=typeset(check.option),
        reply=_term(check.reply),
        claim=_inequality(check.fails),
        difference=_difference(check.fails),
        threat=_difference(check.threat),
    )


def _inequality(sides: Inequality) -> Formula:
    return joined(_term(sides.lower), " ≤ ", _term(sides.upper))


def _exchange(start: Inequality, exchange: Exchange) -> Mathematics:
    is_over = all(value is not None and value.birthday() == 0 for value in exchange.answer)
    return sentence(
        f"{_EXCHANGE} {_IS_OVER if is_over else _WINS[exchange.reason]}",
        his_part=_part_moved_in(start, exchange.threat),
        her_part=_part_moved_in(exchange.threat, exchange.answer),
        threat=_difference(exchange.threat),
        answer=_difference(exchange.answer),
        claim=_inequality(exchange.answer),
    )


def _difference(sides: Inequality) -> Formula:
    return joined(_term(sides.upper), " − ", _taken_away(sides))


def _part_moved_in(before: Inequality, after: Inequality) -> Formula:
    return joined("−", _taken_away(before)) if before.upper == after.upper else _term(before.upper)


def _taken_away(sides: Inequality) -> Formula:
    return joined("G") if sides.lower is None else as_term(sides.lower)


def _stop(value: Value | None) -> Formula:
    return _term(value and named(value.stop(True)))


def _term(value: Value | None) -> Formula:
    return joined("G") if value is None else typeset(value)
