from .. import _native
from .._base.inputs import index, wrong_type
from .._base.public import public
from .move import Move


@public
class SumMove(Move):
    """Make `move` in `part`, which is an index from 0 or a letter.

    >>> (Nim([3]) + Nim([4])).play(SumMove("B", NimMove("A", 1)))
    Sum([Nim([3]), Nim([3])])
    """

    __slots__ = __match_args__ = ("part", "move")
    part: int
    move: Move

    def __init__(self, part: int | str, move: Move) -> None:
        if not isinstance(move, Move):
            raise wrong_type("move", "a move of that part", move)
        self._set(part=index(part, "part"), move=move)

    def __str__(self) -> str:
        return f"in part {_native.letter(self.part)}, {self.move}"
