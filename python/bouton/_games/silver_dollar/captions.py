from ..nim.captions import NimCaptions


class SilverDollarCaptions(NimCaptions):
    LAST_MOVE = "closes the last gap"
    REDUCTION = (
        "Number the gaps in front of the coins from the right. Sliding a coin moves squares from "
        "its gap to the one before, just as coins go down a staircase. So gaps 1, 3, 5, … are the "
        "heaps. Sliding the coin at the left end of such a gap enlarges it, but the opponent can "
        "follow with the coin at its right end."
    )
    GROWTH = "sliding the coin at its left end, if there is room"
    MISERE = "The misère rule of nim holds for these heaps, as it does for a staircase."

    def heap_name(self, index: int, size: int) -> str:
        return f"gap {2 * index + 1}"
