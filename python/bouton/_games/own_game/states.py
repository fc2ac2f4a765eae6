"""What is known of any state: its text, its parts, and whether it can be told from its copies."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from enum import Enum
from functools import cmp_to_key
from itertools import islice
from typing import Any, NamedTuple

from ..._base.text import cut, literal
from ..._native import Split, canonical, compare_texts, letter

_LOOKED_AT = 50
"""How many options, and how many objects in a state, are examined for comparing by identity."""


def state_text(state: object) -> str:
    """The same in every process, which the `repr` of a frozenset is not."""
    return canonical(literal(state))


def in_order(states: Iterable[Any]) -> list[Any]:
    by_text = cmp_to_key(compare_texts)
    return sorted(states, key=lambda state: by_text(state_text(state)))


def parts_of(state: object) -> list[Any]:
    """In the order in which they are lettered."""
    return in_order(state.parts) if isinstance(state, Split) else [state]


def unwrapped(state: object) -> Any:
    """A `Split` of one part is that part."""
    return state.parts[0] if isinstance(state, Split) and len(state.parts) == 1 else state


class Change(NamedTuple):
    """A move from a `Split`, as a move in one part."""

    places: list[int]
    """The indices of the parts that it can be made in, which are equal."""
    part: Any
    to: Any


def change(state: Split, to: object) -> Change | None:
    """`None` for a move that leaves all the parts as they were."""
    parts = parts_of(state)
    left = Counter(parts_of(to))
    left.subtract(parts)
    places = [place for place, part in enumerate(parts) if left[part] < 0]
    if not places:
        return None
    return Change(places, parts[places[0]], unwrapped(Split(*left.elements())))


def own_words(move_text: Callable[[Any, Any], str], state: object, to: object) -> str | None:
    """The game's words for a move. Those of a `Split` are said of the part that changes."""
    if isinstance(state, Split):
        if (moved := change(state, to)) is None:
            return None
        return in_part(moved.places[0], own_words(move_text, moved.part, moved.to))
    words = move_text(state, to)
    if not isinstance(words, str) or not words.strip():
        raise TypeError(f"move_text must return some text, but gave {cut(literal(words), 60)}")
    return " ".join(words.split())


def in_part(place: int, words: object) -> str:
    return f"in part {letter(place)}, {words}"


def refuse_identity(function: Callable[[Any], Iterable[Hashable]], state: object) -> None:
    """Raises if the function makes new objects that equal only themselves.

    Such objects are fine as long as the function hands out the same ones each time.
    """
    first: list[Hashable] = []
    second: list[Hashable] = []
    # What else is wrong with the function is for the first query to report.
    with suppress(Exception):
        first, second = (list(islice(function(state), _LOOKED_AT)) for _ in range(2))
    known = {id(found) for option in second for found in identity_objects(option)}
    new = [
        found for option in first for found in identity_objects(option) if id(found) not in known
    ]
    if new and any(option not in second for option in first):
        kind = type(new[0])
        advice = (
            "a frozenset of its edges, or of its vertices"
            if kind.__module__.startswith("networkx")
            else "a tuple, a frozenset or a @dataclass(frozen=True)"
        )
        raise TypeError(
            f"a {kind.__name__} compares by identity, so the same state would never be recognised "
            f"again; in its place use {advice}"
        )


def identity_objects(state: object) -> list[object]:
    """Those among the first objects in a state that equal only themselves."""
    met = [state]
    for item in met:
        inside = item.parts if isinstance(item, Split) else item
        if isinstance(inside, tuple | frozenset) and len(met) < _LOOKED_AT:
            met += islice(inside, _LOOKED_AT)
    return [item for item in met if _has_identity_only(item)]


def _has_identity_only(item: object) -> bool:
    equals: object = type(item).__eq__
    return equals is object.__eq__ and item is not None and not isinstance(item, Enum)
