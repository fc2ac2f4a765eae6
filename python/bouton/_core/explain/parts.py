"""The Sprague–Grundy theorem, for independent parts, and the misère rule where a game has it."""

from ..._base.text import SHOWN, capitalised, number
from ..._render.blocks import Block, Bullets, Heading, Paragraph, Picture
from ..boards.board import board_of
from .facts import Argument, Facts, Lift

TEST = "A position is P exactly when the nim-sum s is 0."


def argument(facts: Facts) -> Argument:
    noun = facts.captions.PART
    opening = f"By the Sprague–Grundy theorem, each {noun} counts as a nim heap whose size is its"
    if facts.exceptional is not None:
        opening = f"Start as in normal play, and give each {noun} its"
    definition = "Grundy value: the least number that is not the value of one of its options."
    values: list[Block] = [
        Heading(f"The values of the {noun}s"),
        Paragraph(f"{opening} {definition}"),
        part_values(facts),
    ]
    if (board := board_of(facts.position)).MARKS_PARTS and board.is_whole():
        values.insert(-1, Picture(board.working))
    how = (
        f"To make the nim-sum 0, a move must change the value of one {noun} from x to x ⊕ s. The "
        "new value may be larger than the old one."
    )
    moves = [lift_line(facts, lift) for lift in facts.lifts]
    if facts.exceptional is not None:
        return _in_misere_play(facts, [values, addition(facts)], how, moves)
    why_all_lose = (
        f"A move changes one {noun}, and no option of a {noun} has that {noun}'s own value. So the "
        "nim-sum is no longer 0, and the opponent can bring it back to 0."
    )
    ending = facts.ending(why_all_lose, moves, [Paragraph(how)])
    return Argument([values, addition(facts)], TEST, ending)


def part_values(facts: Facts) -> Bullets:
    lines = list(facts.captions.part_values(facts.table.values, facts.searched))
    if facts.table.length > SHOWN:
        lines.append(f"and {facts.table.length - SHOWN:,} more")
    return Bullets(lines)


def addition(facts: Facts) -> list[Block]:
    return [
        Heading("The nim-sum"),
        *facts.table.blocks(lambda index, _: facts.names[index], heading="value"),
        Paragraph(f"The nim-sum of the values is s = {facts.table.equation()}."),
    ]


def _in_misere_play(
    facts: Facts, working: list[list[Block]], how: str, moves: list[str]
) -> Argument:
    rule = (
        f"{facts.captions.MISERE} If no value is larger than 1, a position is P exactly when "
        "s = 1. Otherwise it is P exactly when s = 0, as in normal play."
    )
    how += (
        " Misère play has one exception. If no other value is larger than 1, the move must leave "
        "the nim-sum 1 and not 0. The new value is then x ⊕ s ⊕ 1."
    )
    case = "no value is larger than 1" if facts.exceptional else "some value is larger than 1"
    now, other = (1, 0) if facts.exceptional else (0, 1)
    why_all_lose = (
        f"Every move changes one value, so the nim-sum is no longer {now}. A nim-sum of 2 or more "
        f"is always N. If it becomes {other}, only the last binary digit of a value has changed. "
        f"Then it is still true that {case}, and so that position is N too."
    )
    return Argument(
        [*working, [Heading("The misère rule"), Paragraph(rule)]],
        f"Here {case}, so P needs s = {now}.",
        facts.ending(why_all_lose, moves, [Paragraph(how)]),
    )


def lift_line(facts: Facts, lift: Lift) -> str:
    return (
        f"{capitalised(facts.names[lift.heap])} has the value {number(lift.size)}, and needs the "
        f"value {lift.new_size(facts.table.total)}. So {lift.move}."
    )
