from ..._base.text import cut
from ..nim.captions import OnHeaps


class MooreCaptions(OnHeaps):
    LAST_MOVE = "takes the last counter"

    def heap_name_after(self, index: int, before: int, after: int) -> str:
        """The name of a heap in the table after a move."""
        return self.heap_name(index, after)

    def notes(self) -> list[str]:
        return [f"k = {self.position.k}", *super().notes()]

    def deciding_number(self) -> str:
        return self.with_misere_rule(
            f"columns mod {self.position.k + 1} give {cut(str(self.position.nim_k_sum), 30)}"
        )

    def secret_name(self) -> str:
        return "column sums"
