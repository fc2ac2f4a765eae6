from collections.abc import Iterator, Sequence

from ... import _native
from ..._base.text import SHOWN, cut, number
from ..._core.captions import Captions
from .digraph import vertex_name
from .move import GameMove
from .position import GamePosition
from .states import parts_of, state_text


class OwnCaptions(Captions[GamePosition]):
    def label(self) -> str:
        return " + ".join(map(self._text_of, parts_of(self.position.state))) or "nothing"

    def _text_of(self, part: object) -> str:
        return state_text(part) if self.position.rules._digraph is None else vertex_name(part)

    def part_texts(self) -> Iterator[str]:
        return (cut(self._text_of(part), 60) for part in parts_of(self.position.state)[:SHOWN])

    def part_values(self, values: Sequence[int], searched: Sequence[bool]) -> Iterator[str]:
        for place, text in enumerate(self.part_texts()):
            letter, value = _native.letter(place), number(values[place])
            yield f"Part {letter}, which is {text}, has value {value}, found by search."

    def option_name(self, move: GameMove) -> str:
        return move._text or super().option_name(move)
