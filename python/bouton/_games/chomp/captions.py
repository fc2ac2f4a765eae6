from ..._core.captions import Captions
from .position import Chomp, ChompMove


class ChompCaptions(Captions[Chomp]):
    LAST_MOVE = "leaves only the poisoned square"

    def option_name(self, move: ChompMove) -> str:
        return f"{move}, leaving {super().option_name(move)}"
