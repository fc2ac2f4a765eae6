from ..._base.text import short
from ..nim.captions import NimCaptions


class TurningTurtlesCaptions(NimCaptions):
    LAST_MOVE = "leaves only tails"
    REDUCTION = (
        "A head at coin n is a heap of n. Turning it alone removes the heap, and turning coin j "
        "as well cuts the heap to j. If j was a head, there would be two heaps of j, and these "
        "cancel in the nim-sum, just as the head at j disappears."
    )
    EXCEPTIONAL = ("the row is paired", "the row is not paired")
    MISERE = (
        "The misère rule of nim is wrong for this game. Call a row paired if coins 2 and 3 show "
        "the same face, as do 4 and 5, and so on, counting coins past the end as tails."
    )

    def heap_name(self, index: int, size: int) -> str:
        return f"head at {short(size)}"
