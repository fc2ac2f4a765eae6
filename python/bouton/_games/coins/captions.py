from collections.abc import Iterator, Sequence
from typing import Any

from ..._base.text import SHOWN, literal, number
from ..._core.captions import Captions
from .tartan import TartanMove
from .values import value_in_words


class CoinCaptions(Captions[Any]):
    PART = "head"

    def notes(self) -> list[str]:
        return [self.position._name(), *super().notes()]

    def value_found(self, searched: bool) -> str:
        return "adding the values of its heads"


class RowCaptions(CoinCaptions):
    def part_values(self, values: Sequence[int], searched: Sequence[bool]) -> Iterator[str]:
        for head in self.position.heads[:SHOWN]:
            yield f"Head at {number(head)}: {value_in_words(self.position._game, head)}."


class GridCaptions(CoinCaptions):
    def label(self) -> str:
        grid = self.position
        if faces := grid._faces():
            return "/".join(faces)
        heads = " ".join(map(literal, grid.heads))
        return f"heads: {heads} size={literal(grid.height)}x{literal(grid.width)}"

    def option_name(self, move: TartanMove) -> str:
        return str(move)

    def part_values(self, values: Sequence[int], searched: Sequence[bool]) -> Iterator[str]:
        for head, value in zip(self.position.heads[:SHOWN], values, strict=False):
            factors = " ⊗ ".join(map(number, self.position._game._factors(head)))
            yield f"Head at ({number(head[0])}, {number(head[1])}): {factors} = {number(value)}."
