"""The numbers 0 to n − 1 of a game, solved once for all the parts of an exercise."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from numbers import Integral
from typing import Any, NamedTuple

from ..._base.errors import InvalidPositionError, NoGrundyValueError
from ..._base.inputs import wrong_type
from ..._base.text import cut, literal
from ..._core.base_position import BasePosition
from ..._core.declaration import DECLARED
from ..._core.tabulation import ProvedPeriod, Tabulation


class Option(NamedTuple):
    parts: tuple[int, ...]
    outcome: str


class SolvedTable:
    def __init__(self, rules: object, n: int) -> None:
        self.game, self.n = _tabulation_of(rules), n
        self.noun = self.game.NOUN
        positions = [*map(self.game.at, range(n))]
        self.outcomes = [str(position.outcome) for position in positions]
        self.options = [self._options_of(*numbered) for numbered in enumerate(positions)]
        reached = {part for options in self.options for option in options for part in option.parts}
        self.values: dict[int, int] = {}
        """Also of the numbers that a move leads to. It is empty if play can go round a cycle."""
        with suppress(NoGrundyValueError):
            self.values = {at: self.game.at(at).grundy for at in sorted({*range(n), *reached})}

    def _options_of(self, number: int, position: BasePosition[Any]) -> list[Option]:
        options = []
        for after in dict.fromkeys(map(position.play, position.moves())):
            parts = self.game.parts(after)
            numbers = tuple(int(part) for part in parts if isinstance(part, Integral))
            if len(numbers) < len(parts):
                raise InvalidPositionError(
                    f"a table needs a game of whole numbers, but a move from {number} leads to "
                    f"{cut(' + '.join(map(literal, parts)), 60)}"
                )
            options.append(Option(numbers, str(after.outcome)))
        return options

    @cached_property
    def period(self) -> ProvedPeriod:
        return self.game.period()

    def row(self) -> list[int]:
        return [self.values[at] for at in range(self.n)]

    def p_positions(self) -> list[int]:
        return [at for at, outcome in enumerate(self.outcomes) if outcome == "P"]

    def splits(self) -> bool:
        return any(len(option.parts) > 1 for options in self.options for option in options)

    def name_of(self, parts: Sequence[int]) -> str:
        return "+".join(map(str, parts)) or self.game.NOTHING

    def extent(self) -> str:
        return f"the {self.noun}s from 0 to {self.n - 1}"


def _tabulation_of(rules: object) -> Tabulation:
    for declared in list(DECLARED.values()):
        if declared.tabulation and isinstance(rules, declared.tabulation.RULES):
            return declared.tabulation(rules)
    wanted = "a heap game, such as SubtractionGame([1, 3, 4]), or a Game of whole numbers"
    raise wrong_type("rules", wanted, rules)
