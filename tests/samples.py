"""A few small positions of every game, which the tests of the common interface run over."""

import tomllib
from pathlib import Path

import bouton as b
from bouton._games import catalog


@b.Game
def take_away(n):
    """Take 1, 2 or 3 counters."""
    return [n - t for t in (1, 2, 3) if t <= n]


@b.Game(finite=True, picture=lambda pins: "o" * pins)
def kayles(pins):
    """Knock down one pin, or two that stand side by side."""
    sides = ((left, pins - down - left) for down in (1, 2) for left in range(pins - down + 1))
    return [b.Split(*filter(None, rows)) for rows in sides]


def read(game):
    path = Path(__file__).parent.parent / "nim-variants/tests/samples" / f"{game}.toml"
    sample = tomllib.loads(path.read_text("utf-8"))
    positions = {
        key: [catalog.parse(game, text) for text in sample[key]] for key in ("examples", "worked")
    }
    return sample | positions | {"texts": sample["examples"]}


BY_GAME = {game: read(game) for game in catalog.GAMES}
GAMES = [*BY_GAME, "sum"]
SUMS = [
    b.OctalGame("0.07")([5]) + b.Wythoff(1, 3),
    b.Nim([2]) + b.Northcott(".W.B") + b.MooreNim([1, 2], k=2),
    b.Sum([b.Nim([2]), b.Staircase([1, 1])], misere=True),
]
BUILT_IN = [position for sample in BY_GAME.values() for position in sample["examples"]] + SUMS
ONE_OF_EACH = [sample["examples"][0] for sample in BY_GAME.values()] + SUMS[:1]
OWN = [take_away(6), take_away(5, misere=True), take_away(5) + b.Nim([2]), kayles(b.Split(2, 4))]
SAMPLES = [*BUILT_IN, *OWN]
