"""Making up an exercise. The seeds that tests/test_exercises.py pins must never change."""

import os
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from .._errors import InvalidPositionError
from .._games.nim import MooreNim, Nim
from .._games.turtles import TurningTurtles
from .._heap_games.rules import HeapGame
from .._inputs import integer, optional_whole
from .._position import Position
from .._public import public
from .._text import count_of, literal
from .dice import Dice
from .exercise import Exercise, parts_asked
from .marking import MOST_MOVES, read_outcome
from .recipes import Recipe, recipe_for
from .traps import TRAPS

_TRIES = 6000
_FIRST_TRIES = 300


@dataclass(frozen=True)
class _Wish:
    outcome: str | None
    wins: int | None
    trap: str | None
    lists_wins: bool = False

    def is_met_by(self, position: Position[Any]) -> bool:
        return (
            not position.is_terminal
            and self.outcome in (None, position.outcome)
            and (self.wins is None or len(position.winning_moves()[: self.wins + 1]) == self.wins)
            and not (self.lists_wins and position.winning_moves()[MOST_MOVES : MOST_MOVES + 1])
            and (self.trap is None or TRAPS[self.trap][0](position))
        )


@public
def exercise(
    game: type[Position[Any]] | HeapGame,
    seed: int | str | None = None,
    *,
    outcome: str | None = None,
    n_winning_moves: int | None = None,
    size: int | None = None,
    largest: int | None = None,
    trap: str | None = None,
    **options: Any,
) -> Exercise:
    """Make up an exercise on a built-in `game`, which is a class or the rules of a heap game.

    The same `seed`, such as a student number, always gives the same exercise. `size` counts the
    heaps, coins, rows or steps, and `largest` bounds each heap, square or gap. A `trap` is
    "misere-differs", "increase", "only-split" or "several-heaps". The other `options` go to the
    game (`misere`, `k`) or to the exercise (`ask`, `points`).

    >>> exercise(Nim, seed=2026, n_winning_moves=3).position.winning_moves().count()
    3
    """
    settings = {name: options.pop(name) for name in ("ask", "points") if name in options}
    wins = optional_whole(n_winning_moves, "n_winning_moves")
    recipe = recipe_for(game, size, largest, options)
    if "ask" in settings:
        settings["ask"] = parts_asked(settings["ask"])
    wish = _wish(recipe, outcome, wins, trap)
    wish = replace(wish, lists_wins="winning_moves" in settings.get("ask", ()))
    # The game is part of the seed, or one student would get P, or N, in every game at once.
    name = str(game._native) if isinstance(game, HeapGame) else game._GAME
    dice = Dice(f"{name} {_seed_text(seed)}")
    found = None
    if wish.outcome is None:
        leaning = replace(wish, outcome="P" if dice.chance(2, 5) else "N")
        found = _find(recipe, leaning, dice, _FIRST_TRIES)
    found = found or _find(recipe, wish, dice, _TRIES)
    if found is None:
        raise InvalidPositionError(
            f"no position of size {recipe.size} with numbers up to {literal(recipe.largest):.30} "
            "was found that meets this request; change size or largest, or ask for less"
        )
    return Exercise(found, **settings)


def _seed_text(seed: int | str | None) -> str:
    """A student number gives the same exercise as a number and as text."""
    if isinstance(seed, str):
        return unicodedata.normalize("NFC", seed.strip())
    return os.urandom(16).hex() if seed is None else literal(integer(seed, "seed"))


def _wish(recipe: Recipe, outcome: object, wins: int | None, trap: str | None) -> _Wish:
    """The request in full, or the reason that it is impossible."""
    wanted = None if outcome is None else read_outcome(outcome)
    trap = None if trap is None else str(trap).lower().replace("è", "e").replace("_", "-")
    needs_a_win = bool(wins) or trap not in (None, "misere-differs")
    game, most = recipe.game, recipe.most_wins()
    name = game._name() if isinstance(game, HeapGame) else getattr(game, "_NAME", "")
    is_nim = game is Nim or (game is MooreNim and recipe.options["k"] == 1)
    is_misere = recipe.options.get("misere", False)
    is_even = bool(wins) and wins is not None and wins % 2 == 0
    refusals = [
        (
            outcome is not None and wanted not in ("P", "N"),
            f"the outcome is P or N, not {outcome!r}",
        ),
        (
            trap not in (None, *TRAPS),
            f"there is no trap {trap!r}; the traps are {', '.join(TRAPS)}",
        ),
        (
            trap in TRAPS and trap not in recipe.traps(),
            f"{name} {TRAPS.get(trap or '', ('', ''))[1]}",
        ),
        (needs_a_win and (wanted == "P" or wins == 0), "a P-position has no winning move"),
        (wanted == "N" and wins == 0, "an N-position with a move has a winning move"),
        (
            is_even and (is_nim or game is TurningTurtles) and not is_misere,
            f"{'nim' if is_nim else name} always has an odd number of winning moves, if it has any",
        ),
        (
            is_even and is_nim and wins != recipe.size,
            "misère nim has an even number of winning moves only when every heap is a single "
            "counter, and then there is one for each heap",
        ),
        (
            most is not None and (wins or 0) > most,
            f"at size {recipe.size}, {name} has at most {count_of(most or 0, 'winning move')}",
        ),
    ]
    for applies, reason in refusals:
        if applies:
            raise InvalidPositionError(reason)
    return _Wish("N" if needs_a_win else "P" if wins == 0 else wanted, wins, trap)


def _find(recipe: Recipe, wish: _Wish, dice: Dice, tries: int) -> Position[Any] | None:
    """Tries the ways of making heaps that suit the wish, in turn."""
    ways: list[Callable[[Recipe, _Wish, Dice], list[int]]] = [_any_heaps]
    if wish.wins and recipe.most_wins() is not None:
        ways.append(_with_deciding_column)
    if wish.trap == "misere-differs" or (wish.wins and recipe.options.get("misere")):
        ways.append(lambda recipe, _, dice: recipe.endgame(dice))
    if wish.wins and recipe.most_wins() is None:
        ways.append(_near_balance)
    if wish.outcome == "P":
        ways.append(_balanced)
    # Heaps of single counters always fit this trap, and most of a class would get just those.
    wants_variety = wish.trap == "misere-differs" and not dice.chance(1, 12)
    for attempt in range(_scaled(tries, recipe)):
        heaps = ways[attempt % len(ways)](recipe, wish, dice)
        if not heaps or min(heaps) < recipe.LEAST or max(heaps) > recipe.heap_bound():
            continue
        try:
            position = recipe.build(heaps, dice)
        except InvalidPositionError:
            continue  # It ran off the end of a board of fixed length.
        if wish.outcome == "P" and (wins := position.winning_moves()[:8]):
            position = recipe.after(position, dice.pick(wins))
        is_early = attempt < _scaled(_FIRST_TRIES, recipe)
        if wants_variety and is_early and not position.moves()[recipe.size : recipe.size + 1]:
            continue
        if recipe.fits(position) and wish.is_met_by(position):
            return position
    return None


def _scaled(tries: int, recipe: Recipe) -> int:
    return min(tries, 40 * tries // recipe.size)


def _any_heaps(recipe: Recipe, wish: _Wish, dice: Dice) -> list[int]:
    count, bound = recipe.heap_count(dice, wish.wins), recipe.heap_bound()
    if recipe.game is TurningTurtles:
        return dice.distinct(count, 1, bound)
    # Few winning moves among very many are found only among smaller numbers.
    shrink = wish.wins is not None and recipe.most_wins() is None and dice.chance(1, 2)
    bound = max(1, bound >> dice.between(0, bound.bit_length() - 1)) if shrink else bound
    return [dice.between(recipe.LEAST, bound) for _ in range(count)]


def _balance(heaps: list[int], columns: range, base: int, dice: Dice) -> list[int]:
    """Clears ones at random until each of the columns adds to 0 mod `base`."""
    for column in columns:
        ones = [index for index, heap in enumerate(heaps) if heap >> column & 1]
        # A heap that would be emptied goes last.
        order = sorted(
            dice.distinct(len(ones), 0, len(ones) - 1),
            key=lambda at: heaps[ones[at]] == 1 << column,
        )
        for at in order[: len(ones) % base]:
            heaps[ones[at]] ^= 1 << column
    return heaps


def _balanced(recipe: Recipe, wish: _Wish, dice: Dice) -> list[int]:
    heaps = _any_heaps(recipe, _Wish(None, None, None), dice)
    return _balance(heaps, range(max(heaps).bit_length()), recipe.options.get("k", 1) + 1, dice)


def _near_balance(recipe: Recipe, wish: _Wish, dice: Dice) -> list[int]:
    heaps = _balanced(recipe, wish, dice)
    for _ in range(dice.between(1, 3)):
        heaps[dice.between(0, len(heaps) - 1)] += dice.between(1, 3)
    return heaps


def _with_deciding_column(recipe: Recipe, wish: _Wish, dice: Dice) -> list[int]:
    """Heaps whose leftmost odd column has about as many ones as there are to be winning moves."""
    count, bound = recipe.heap_count(dice, wish.wins), recipe.heap_bound()
    column = dice.between(0, bound.bit_length() - 1)
    ones = min(count, (wish.wins or 1) + dice.pick([0, 0, 0, -1, 1]))
    chosen, heaps = set(dice.distinct(ones, 0, count - 1)), []
    for index in range(count):
        for _ in range(20):
            heap = dice.between(0, bound) & ~(1 << column) | (index in chosen) << column
            if recipe.LEAST <= heap <= bound and heap not in heaps:
                break
        heaps.append(heap)
    return _balance(heaps, range(column + 1, bound.bit_length()), 2, dice)
