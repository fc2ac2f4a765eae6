"""Where a game has no theorem, its answers are judged by rules that are written again here.

The judge shares no code with the package: not its moves, and not its search.
"""

from functools import cache
from itertools import combinations_with_replacement, count, product

import bouton as b
import pytest


@cache
def grundy(options, state):
    values = {grundy(options, option) for option in options(state)}
    return next(value for value in count() if value not in values)


@cache
def loses(options, state, misere):
    if not options(state):
        return not misere
    return not any(loses(options, option, misere) for option in options(state))


def on_heaps(leaves):
    """The rules of a heap game, from what one heap may become."""
    return lambda heaps: {
        tuple(sorted(filter(None, heaps[:at] + left + heaps[at + 1 :])))
        for at, size in enumerate(heaps)
        for left in leaves(size)
    }


def octal(code):
    def leaves(size):
        for take, digit in enumerate(map(int, code.replace(".", "")[: size + 1])):
            rest = size - take
            if digit & (2 if rest else 1):
                yield (rest,)
            if digit & 4:
                yield from ((a, rest - a) for a in range(1, rest))

    return on_heaps(leaves)


def moore(k):
    return lambda heaps: {
        tuple(sorted(left))
        for left in product(*(range(size + 1) for size in heaps))
        if 1 <= sum(new < old for new, old in zip(left, heaps, strict=True)) <= k
    }


def wythoff(heaps):
    a, b = heaps
    takes = [way for n in range(1, max(heaps) + 1) for way in ((n, 0), (0, n), (n, n))]
    return {tuple(sorted((a - x, b - y))) for x, y in takes if x <= a and y <= b}


def side_by_side(first, second):
    return lambda pair: (
        {(option, pair[1]) for option in first(pair[0])}
        | {(pair[0], option) for option in second(pair[1])}
    )


def heaps_of(position):
    if isinstance(position, b.Sum):
        return tuple(map(heaps_of, position.parts))
    if isinstance(position, b.GamePosition):
        return position.state
    return tuple(sorted(position.coins if hasattr(position, "coins") else position.heaps))


def lists(length, largest, least=1):
    return list(combinations_with_replacement(range(least, largest + 1), length))


SUBTRACT = on_heaps(lambda size: [(size - take,) for take in (2, 5, 6) if take <= size])
GRUNDY = on_heaps(lambda size: [(a, size - a) for a in range(1, size) if 2 * a != size])
KAYLES = b.OctalGame("kayles")
CASES = {
    "subtraction": (b.SubtractionGame([2, 5, 6]), SUBTRACT, lists(3, 11)),
    **{
        code: (b.OctalGame(code), octal(code), lists(2, 9))
        for code in ("0.77", "0.137", "0.6", "4.3", "0.15")
    },
    "grundy": (b.GrundysGame(), GRUNDY, lists(2, 12)),
    "moore-nim": (lambda h, misere: b.MooreNim(h, k=2, misere=misere), moore(2), lists(4, 4)),
    "moore-nimble": (lambda h, misere: b.MooreNimble(h, k=3, misere=misere), moore(3), lists(4, 4)),
    "wythoff": (b.Wythoff, wythoff, lists(2, 14, least=0)),
    "own game": (b.Game(GRUNDY), GRUNDY, lists(2, 9)),
    "sum": (
        lambda pair, misere: b.Sum([KAYLES(pair[0]), b.Wythoff(pair[1])], misere=misere),
        side_by_side(octal("0.77"), wythoff),
        list(product(lists(2, 4), lists(2, 4))),
    ),
}


@pytest.mark.parametrize("misere", [False, True], ids=["normal", "misere"])
@pytest.mark.parametrize("game", CASES)
def test_the_judge_agrees(game, misere):
    make, options, states = CASES[game]
    for state in states:
        position = make(state, misere=misere)
        assert {heaps_of(position.play(move)) for move in position.moves()} == options(state)
        assert position.is_p_position == loses(options, state, misere)
        assert misere or position.grundy == grundy(options, state)
        assert set(position.winning_moves()) == {
            move
            for move in position.moves()
            if loses(options, heaps_of(position.play(move)), misere)
        }
