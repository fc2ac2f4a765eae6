from ..._base.text import short
from ..nim.captions import NimCaptions, OnHeaps


class StripCaptions(OnHeaps):
    """For a game in which each coin on a strip is a heap."""

    REDUCTION = (
        "A coin on square n can go to any of the squares 0 to n − 1, just as a heap of n can be "
        "cut to any smaller size. So each coin is a heap. Coins in one stack give the same moves, "
        "which are counted once."
    )

    def heap_name(self, index: int, size: int) -> str:
        return f"coin on {short(size)}"


class NimbleCaptions(StripCaptions, NimCaptions):
    LAST_MOVE = "brings the last coin to square 0"
