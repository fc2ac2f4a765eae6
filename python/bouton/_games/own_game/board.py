"""Which board a position of one's own game is drawn on."""

from ..._core.position import Position
from ..._native import Split
from .borrowed import Borrowed
from .card import Card
from .clickable import OwnBoard
from .grid import Grid
from .pieces import Pieces
from .position import GamePosition
from .states import parts_of
from .tokens import Tokens


def board_for(position: GamePosition, is_part: bool = False) -> OwnBoard:
    rules, state = position.rules, position.state
    if rules._digraph is not None and rules._digraph.network is not None:
        return Tokens(position, rules._digraph, rules._digraph.network)
    if isinstance(state, Split):
        parts = (rules(part, misere=position.misere) for part in parts_of(state))
        return Pieces(position, (board_for(part, is_part=True) for part in parts))
    if rules._settings.picture is None:
        return Card(position, has_title=not is_part)
    picture = position._picture(state)
    return Borrowed(position, picture) if isinstance(picture, Position) else Grid(position, picture)
