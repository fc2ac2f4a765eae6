from collections.abc import Iterable

from ... import _native
from ..._base.errors import IllegalMoveError, InvalidPositionError
from ..._base.inputs import index, integer, ordered, pairs, whole, word_sized, wrong_type
from ..._base.public import public
from ..._core.move import Move
from ..nim.position import Disguise


class _Default(str):
    """Marks a turn that was left out, so that the board's own text may give it."""


_WHITE = _Default("white")


@public
class NorthcottMove(Move):
    """Slide your checker in `row` by `advance` squares towards the other; negative retreats.

    >>> Northcott("W...B").play(NorthcottMove("A", 2))
    Northcott('..W.B', turn='black')
    """

    __slots__ = __match_args__ = ("row", "advance")
    _GAME = "northcott"
    row: int
    advance: int

    def __init__(self, row: int | str, advance: int) -> None:
        squares = word_sized(integer(advance, "advance"), "advance", IllegalMoveError)
        self._build(row=index(row, "row"), advance=squares)


@public
class Northcott(Disguise[NorthcottMove]):
    """Northcott's game: slide your own checker along its row, never onto or past the other.

    Give the `rows` as text, or as (white, black) columns from 0 with the `width`. Moves are
    listed row by row: advances, then retreats, shortest first. There is no misère form.

    >>> Northcott([(0, 3), (4, 1)], width=5, turn="black")
    Northcott('W..B./.B..W', turn='black')
    """

    __slots__ = ()
    _GAME, _MOVE, _NAME = "northcott", NorthcottMove, "Northcott's game"

    def __init__(
        self,
        rows: str | Iterable[tuple[int, int]],
        *,
        width: int | None = None,
        turn: str = _WHITE,
    ) -> None:
        if not isinstance(turn, str):
            raise wrong_type("turn", "'white' or 'black'", turn)
        width = None if width is None else word_sized(whole(width, "width"), "width")
        titles: list[str] = []
        if isinstance(rows, str):
            text = rows if width is None else f"{rows} width={width}"
            native, titles = _native.Position.parse(self._GAME, text)
            read = self._wrap(native)
            if turn is _WHITE:
                turn = read.turn
            elif _native.northcott_turn_in(text) and not read.turn.startswith(turn.strip().lower()):
                raise InvalidPositionError(
                    f"the text has {read.turn} to move, but turn is {turn!r}"
                )
            rows, width = read.rows, read.width
        elif width is None:
            raise TypeError("rows given as (white, black) columns need the board's width=")
        columns = tuple(
            tuple(word_sized(whole(column, "a column"), "a column") for column in pair)
            for pair in pairs(ordered(rows), "rows", InvalidPositionError)
        )
        self._build(rows=columns, width=width, turn=turn)
        self._report_titles(titles)

    @property
    def rows(self) -> tuple[tuple[int, int], ...]:
        """The columns of the white and the black checker in each row, from the top."""
        return tuple(self._field("rows"))

    @property
    def width(self) -> int:
        """The number of columns."""
        return int(self._field("width"))

    @property
    def turn(self) -> str:
        """The player to move: "white" or "black"."""
        return str(self._field("turn"))

    def _arguments(self) -> tuple[tuple[object, ...], dict[str, object]]:
        turn = None if self.turn == "white" else self.turn
        if self.width > 40 or not self.rows:
            return (list(self.rows),), self._options(width=self.width, turn=turn)
        rows = (
            "".join({white: "W", black: "B"}.get(column, ".") for column in range(self.width))
            for white, black in self.rows
        )
        return ("/".join(rows),), self._options(turn=turn)

    def _rules(self) -> str:
        return (
            "A move slides one of your own checkers along its row. It advances towards the other "
            "or retreats from it, but never goes onto or past it."
        )
