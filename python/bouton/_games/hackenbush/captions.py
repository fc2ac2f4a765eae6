from ..._base.text import literal
from ..._core.captions import Captions
from .position import Hackenbush, HackenbushMove


class HackenbushCaptions(Captions[Hackenbush]):
    LAST_MOVE = "cuts the last edge"

    def label(self) -> str:
        edges = (f"{literal(one)}-{literal(other)}" for one, other in self.position.edges)
        return " ".join(edges) or "empty"

    def option_name(self, move: HackenbushMove) -> str:
        return str(move)

    def value_found(self, searched: bool) -> str:
        return "the fusion and colon principles"
