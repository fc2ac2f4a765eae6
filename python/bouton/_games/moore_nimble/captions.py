from ..._base.text import short
from ..moore_nim.captions import MooreCaptions
from ..nimble.captions import StripCaptions


class MooreNimbleCaptions(StripCaptions, MooreCaptions):
    LAST_MOVE = "brings the last coin to square 0"

    def heap_name_after(self, index: int, before: int, after: int) -> str:
        name = self.heap_name(index, after)
        return name if after == before else f"{name}, from {short(before)}"
