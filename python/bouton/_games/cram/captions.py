from collections.abc import Iterator, Sequence

from ..._base.text import SHOWN, count_of, first_few
from ..._core.boards.squares import square_name
from ..._core.captions import Captions
from .position import Cram, CramMove


class CramCaptions(Captions[Cram]):
    LAST_MOVE = "places the last domino"
    PART = "region"

    def label(self) -> str:
        return self.position._rows()

    def option_name(self, move: CramMove) -> str:
        return str(move)

    def secret_name(self) -> str:
        return "who wins" if self.position.misere else "regions and values"

    def part_values(self, values: Sequence[int], searched: Sequence[bool]) -> Iterator[str]:
        for region, value in zip(self.position._regions()[:SHOWN], values, strict=False):
            names = [square_name(square) for square in region[:9]]
            yield (
                f"Region {names[0]}, of {count_of(len(region), 'square')} "
                f"({first_few(names, 8)}), has value {value}, found by search."
            )
