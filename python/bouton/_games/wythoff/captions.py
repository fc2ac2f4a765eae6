from ..._core.captions import Captions
from .position import Wythoff


class WythoffCaptions(Captions[Wythoff]):
    LAST_MOVE = "moves the queen to the corner (0, 0)"

    def secret_name(self) -> str:
        return "P-positions"

    def deciding_number(self) -> None:
        """The theorem gives no number, and the Grundy value would take a search."""
