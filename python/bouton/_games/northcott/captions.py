from ... import _native
from ..nim.captions import NimCaptions


class NorthcottCaptions(NimCaptions):
    LAST_MOVE = "leaves the other player with no move"
    REDUCTION = (
        "The empty squares between the two checkers of a row are a heap, and advancing cuts it "
        "to any smaller size. A retreat enlarges the heap. That cannot save a player who is "
        "losing, since the opponent can advance by as much."
    )
    GROWTH = "a retreat, if there is room behind the checker"

    def label(self) -> str:
        return f"{super().label()} ({self.position.turn[0].upper()})"

    def notes(self) -> list[str]:
        return [f"{self.position.turn} to move"]

    def heap_name(self, index: int, size: int) -> str:
        return f"row {_native.letter(index)}"
