"""Why a single head has its value."""

from collections.abc import Sequence

from ..._base.text import count_of, number
from ..._core.explain.explanation import Explanation
from ..._core.explain.mex import mex_of
from ..._core.explain.mex_table import Entry, mex_table
from ..._render.blocks import Block, Heading, Paragraph
from .base import RowRules

_COINS, _MOST_OPTIONS, _MOST_IN_A_SENTENCE = 40, 1000, 60

MEX_RULE = (
    "We write g(n) for the value of a single head on coin n. A move turns that head to a tail, and "
    "leaves heads on the other coins that it turns. The value of that option is the nim-sum of "
    "their values. Then g(n) is the mex: the least number that is not the value of an option."
)
_FORMULAS = {
    "turning turtles": "g(n) = n",
    "twins": "g(n) = n",
    "mock turtles": "g(n) is whichever of 2n and 2n + 1 has an odd number of ones in binary",
    "triplets": (
        "g(0) = g(1) = 0, and after that g(n) is whichever of 2n − 4 and 2n − 3 has an odd number "
        "of ones in binary"
    ),
    "ruler": "g(n) is the largest power of 2 that divides n",
    "grunt": "g(n) is the value of a heap of n in Grundy's game",
}


def formula(rules: RowRules) -> str:
    """A sentence with the pattern of the values, if one is known."""
    pattern = _FORMULAS.get(rules._native.name() or "")
    return f"In {rules._name()}, {pattern}." if pattern else ""


def value_in_words(rules: RowRules, head: int) -> str:
    """Such as "g(3) = mex{0, 1, 3} = 2"."""
    name, value = f"g({number(head)})", number(rules._value(head))
    if formula(rules):
        return f"{name} = {value}"
    alone = rules._alone(head)
    if alone.moves().count() > _MOST_IN_A_SENTENCE:
        return f"{name} = {value}, from the table of values"
    return f"{name} = {mex_of(alone.play(move).grundy for move in alone.moves())} = {value}"


def explain_values(rules: RowRules, count: int) -> Explanation:
    coins = range(rules.first, rules.first + min(count, _COINS))
    opening: list[Block] = [
        Heading(f"{rules._name()}: the values of single heads", level=1),
        Paragraph(rules._alone(rules.first)._rules()),
        Paragraph(MEX_RULE),
    ]
    notes = ["Each option is written as the other coins that it turns.", formula(rules)]
    if count > _COINS:
        notes.append(
            f"The first {_COINS} of {count:,} coins are shown; values({count}) has them all."
        )
    entries = [_entry(rules, coin) for coin in coins]
    if any(entry.value == 0 for entry in entries):
        notes.append("A head on a marked coin is worth nothing.")
    return Explanation(opening, mex_table(entries, _as_a_set, list(filter(None, notes)), most=24))


def _entry(rules: RowRules, head: int) -> Entry:
    moves, value = rules._alone(head).moves(), rules._value(head)
    if moves.count() > _MOST_OPTIONS:
        return Entry(head, value, (), f"{count_of(moves.count(), 'option')}, too many to list")
    return Entry(head, value, [move.coins[1:] for move in moves])


def _as_a_set(coins: Sequence[int]) -> str:
    is_a_long_run = len(coins) > 4 and coins[0] - coins[-1] == len(coins) - 1
    return f"{{{coins[0]} … {coins[-1]}}}" if is_a_long_run else f"{{{' '.join(map(str, coins))}}}"
