from ... import _native
from ..._base.inputs import Counts, amount, counts, flag, optional_whole
from ..._base.public import public
from ..._core.move import Move
from ..nim.position import Disguise


@public
class TurningTurtlesMove(Move):
    """Turn the head `coin` to a tail, and turn over the coin `also` to its left, if given.

    >>> TurningTurtles("TTH").play(TurningTurtlesMove(3, also=1))
    TurningTurtles('HTT')
    """

    __slots__ = __match_args__ = ("coin", "also")
    _GAME = "turning-turtles"
    coin: int
    also: int | None

    def __init__(self, coin: int, also: int | None = None) -> None:
        self._build(coin=amount(coin, "coin"), also=None if also is None else amount(also, "also"))


@public
class TurningTurtles(Disguise[TurningTurtlesMove]):
    """Turning Turtles: turn a head to a tail and, if you like, any one coin to its left.

    Give the `faces` as text, or the numbers of the `heads`, counted from 1. Moves are listed
    head by head: alone, and then with each coin from the left.

    >>> TurningTurtles(heads=[2, 5], length=6)
    TurningTurtles('THTTHT')
    """

    __slots__ = ()
    _GAME, _MOVE, _NAME = "turning-turtles", TurningTurtlesMove, "Turning Turtles"

    def __init__(
        self,
        faces: str | None = None,
        *,
        heads: Counts | None = None,
        length: int | None = None,
        misere: bool = False,
    ) -> None:
        if (faces is None) == (heads is None) or not isinstance(faces, str | None):
            raise TypeError(
                "give either the faces as text, TurningTurtles('THT'), or the numbers of the "
                "heads, TurningTurtles(heads=[2]); a bare list could mean either"
            )
        length, misere = optional_whole(length, "length"), flag(misere, "misere")
        if faces is None:
            self._build(heads=counts(heads, unordered=True), length=length, misere=misere)
            return
        text = faces if length is None else f"{faces} length={_native.decimal(length)}"
        native, titles = _native.Position.parse(self._GAME, text)
        read = self._wrap(native)
        self._build(heads=read.heads, length=read.length, misere=misere or read.misere)
        self._report_titles(titles)

    @property
    def heads(self) -> tuple[int, ...]:
        """The numbers of the heads, from the left."""
        return tuple(self._field("heads"))

    @property
    def length(self) -> int:
        """The number of coins."""
        return int(self._field("length"))

    def _arguments(self) -> tuple[tuple[object, ...], dict[str, object]]:
        if not 0 < self.length <= 60:
            return (), self._options(heads=list(self.heads), length=self.length)
        faces = "".join("H" if coin in self.heads else "T" for coin in range(1, self.length + 1))
        return (faces,), self._options()

    def _rules(self) -> str:
        return "A move turns a head to a tail and, if you like, turns over one coin to its left."
