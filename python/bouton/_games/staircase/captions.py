from ..nim.captions import NimCaptions


class StaircaseCaptions(NimCaptions):
    LAST_MOVE = "brings the last coin to the ground"
    REDUCTION = (
        "The coins on the odd steps 1, 3, 5, … are the heaps, and moving coins off an odd step "
        "cuts its heap. Moving coins off an even step enlarges the heap below. That cannot save a "
        "player who is losing, since the opponent can move the same coins on."
    )
    GROWTH = "coins from the step above, if it has enough"
    MISERE = (
        "The misère rule of nim holds for these heaps, since every move changes exactly one of "
        "them, and when all are empty, bringing one coin down wins."
    )

    def heap_name(self, index: int, size: int) -> str:
        return f"step {2 * index + 1}"
