"""A position without a theorem: its options, and their mex."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import islice
from operator import xor

from ..._base.text import SHOWN, count_of, cut
from ..._render.blocks import Block, Bullets, Heading, Paragraph, Table
from ..infinite import written
from . import smith
from .facts import Argument, Facts
from .mex import first_of_each, mex_equation

_MOST_ROWS = 100

BY_OPTIONS = "A position is N if some option is P, and P if every option is N."
HOW_TO_WIN = "A move wins exactly when it leads to a P-position."
WHY_ALL_LOSE = "Every option is an N-position, from which the opponent wins."


def argument(facts: Facts) -> Argument:
    if facts.asked and not facts.asks_for_value:
        # A student who is asked only who wins need not have heard of Smith's values.
        facts = facts._replace(loopy_value=None)
    assert facts.value is not None
    grundy, moves = facts.value.grundy, _moves(facts, facts.value.remoteness)
    method = (
        f"{_why_searched(facts)}This answer comes from a search of every position that can be "
        "reached, and not from a theorem. It first solves each option: each position that one "
        "move can reach."
    )
    opening: list[Block] = [Heading("The options"), Paragraph(method)]
    if facts.loopy_value is not None:
        return _with_cycles(facts, opening, moves)
    if grundy is None:
        return _by_outcomes(facts, opening, moves)
    return _by_values(facts, opening, [option.grundy or 0 for option in facts.options], moves)


def by_parts(facts: Facts) -> Argument:
    values = [reduce(xor, parts, 0) for parts in facts.part_values]
    if all(len(parts) <= 1 for parts in facts.part_values):
        return _by_values(facts, _options(facts, "the value of"), values, _moves(facts, None))
    noun = facts.captions.PART
    method = (
        f"A move can leave several {noun}s that do not affect each other. A search solves each "
        f"different {noun} once. By the Sprague–Grundy theorem, the value of an option is then the "
        f"nim-sum of the values of its {noun}s."
    )
    sums = (" ⊕ ".join(map(str, parts)) if len(parts) > 1 else "" for parts in facts.part_values)
    table = _table(facts, ["value", f"from its {noun}s"], list(zip(values, sums, strict=True)))
    return _by_mex([Heading("The options"), Paragraph(method), *table], values, _moves(facts, None))


def pruned(facts: Facts) -> Argument:
    return _by_outcomes(facts, _options(facts, "who wins"), _moves(facts, None))


def grundy_value(facts: Facts) -> list[Block]:
    """The working for the value, after an argument that has settled only who wins."""
    heading, position = Heading("The Grundy value"), facts.position
    if facts.outcome == "P":
        return [heading, Paragraph("A P-position has the value 0.")]
    values = [position.play(move).grundy for move in position.moves()]
    method = Paragraph("Knowing who wins does not give the value. A search finds each option's.")
    table = _table(facts, ["value"], [(value,) for value in values])
    return [heading, method, *table, _mex(values)]


def _options(facts: Facts, found: str) -> list[Block]:
    method = (
        f"{_why_searched(facts)}This answer comes from a search, and not from a theorem. It finds "
        f"{found} each option: each position that one move can reach."
    )
    return [Heading("The options"), Paragraph(method)]


def _by_values(
    facts: Facts, opening: list[Block], values: list[int], moves: Iterable[Block]
) -> Argument:
    table = _table(facts, ["value"], [(value,) for value in values])
    return _by_mex([*opening, *table], values, moves)


def _by_mex(options: list[Block], values: list[int], moves: Iterable[Block]) -> Argument:
    value: list[Block] = [Heading("The value"), _mex(values)]
    return Argument([options, value], "A position is P exactly when its value is 0.", moves)


def _mex(values: list[int]) -> Paragraph:
    rule = "The Grundy value is the least number that is not the value of an option"
    return Paragraph(f"{rule}: {mex_equation(values)}.")


def _with_cycles(facts: Facts, opening: list[Block], moves: Iterable[Block]) -> Argument:
    values = _table(facts, ["value"], [(written(value),) for value in facts.loopy_values])
    working = [[*opening, *values], smith.from_options(facts)]
    return Argument(working, smith.TEST, moves, _outcomes(facts))


def _outcomes(facts: Facts) -> Iterator[Block]:
    if facts.method == "pruned":
        return _table(facts, ["outcome"], [(option.outcome,) for option in facts.options])
    found = [(outcome, "–" if left is None else left) for outcome, _, left in facts.options]
    return _table(facts, ["outcome", "moves to the end"], found)


def _by_outcomes(facts: Facts, opening: list[Block], moves: Iterable[Block]) -> Argument:
    """The options' outcomes are as good as the answer, so the working only names the options."""
    if not facts.options:
        none = Paragraph("There is no option.")
        return Argument([[*opening, none]], with_no_move(facts), moves)
    names = [_name(facts, index) for index in range(min(len(facts.options), SHOWN))]
    if len(facts.options) > SHOWN:
        names.append(f"and {len(facts.options) - SHOWN:,} more")
    test = BY_OPTIONS
    if facts.outcome == "draw":
        test += " Otherwise it is a draw."
    return Argument([[*opening, Bullets(names)]], test, moves, _outcomes(facts))


def with_no_move(facts: Facts) -> str:
    play = "misère" if facts.position.misere else "normal"
    return f"In {play} play, a position with no move is {facts.outcome}."


def _name(facts: Facts, option: int) -> str:
    return cut(facts.captions.option_name(facts.position.moves()[option]), 200)


def _table(facts: Facts, header: list[str], found: Sequence[Sequence[object]]) -> Iterator[Block]:
    """The options, with what was found for them: at least one with each value, or outcome."""
    if not found:
        yield Paragraph("There is no option.")
        return
    needed = first_of_each([cells[0] for cells in found])
    others = (index for index in range(len(found)) if index not in needed)
    shown = sorted([*needed[:_MOST_ROWS], *islice(others, max(0, SHOWN - len(needed)))])
    yield Table(["option", *header], [[_name(facts, at), *map(str, found[at])] for at in shown])
    if left_out := len(found) - len(shown):
        repeats = (
            f", each with the same {header[0]} as one above" if len(needed) <= _MOST_ROWS else ""
        )
        yield Paragraph(f"The table leaves out {count_of(left_out, 'option')}{repeats}.")


def _moves(facts: Facts, remoteness: int | None) -> Iterator[Block]:
    yield from facts.ending(WHY_ALL_LOSE, how=[Paragraph(HOW_TO_WIN)])
    if remoteness:
        moves_left = count_of(remoteness, "more move")
        yield Paragraph(f"If the winner hurries and the loser delays, the game lasts {moves_left}.")
    if facts.loopy_value is not None and facts.winning_moves[1:2]:
        yield smith.progress(facts.position.best_move())
    if facts.outcome == "draw":
        drawing = [index for index, value in enumerate(facts.options) if value.outcome == "draw"]
        lines = [str(facts.position.moves()[index]) for index in drawing[:SHOWN]]
        if len(drawing) > SHOWN:
            lines.append(f"and {len(drawing) - SHOWN:,} more")
        yield Heading("Moves that hold the draw")
        yield Paragraph("No move leads to a P-position, but these keep the game going for ever.")
        yield Bullets(lines)


def _why_searched(facts: Facts) -> str:
    whole = facts.captions.WHEN_SEARCHED
    if facts.position.misere:
        return f"Grundy values do not decide misère play{whole}. "
    if facts.value is not None and facts.value.grundy is None:
        cycle = f"Play can go round in a circle, and then there are no Grundy values{whole}. "
        return cycle if facts.loopy_value is None else f"{cycle}{smith.MEANING} "
    return ""
