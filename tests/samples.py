"""A few small positions of every game, which the tests of the common interface run over."""

import bouton as b


@b.Game
def take_away(n):
    """Take 1, 2 or 3 counters."""
    return [n - t for t in (1, 2, 3) if t <= n]


BUILT_IN = [
    b.Nim([3, 0, 5, 4]),
    b.Nim([1, 1, 2], misere=True),
    b.Nim([2, 2]),
    b.Nim([]),
    b.MooreNim([1, 2, 3], k=2),
    b.MooreNim([1, 1, 1], k=2, misere=True),
    b.Nimble([1, 3, 3, 4], length=7),
    b.MooreNimble([2, 3, 3], k=2),
    b.TurningTurtles("THTHH"),
    b.TurningTurtles("THH", misere=True),
    b.Northcott("W..B./.B.W.", turn="black"),
    b.Staircase([1, 2, 3]),
    b.Staircase([0, 2], misere=True),
    b.SilverDollar([1, 4, 6]),
    b.Wythoff(3, 4),
    b.Wythoff(2, 3, misere=True),
    b.SubtractionGame([1, 3, 4])([5, 4]),
    b.OctalGame("kayles")([6, 1]),
    b.OctalGame("4.05")([5], misere=True),
    b.GrundysGame()([8]),
    b.OctalGame("0.07")([5]) + b.Wythoff(1, 3),
    b.Nim([2]) + b.Northcott(".W.B") + b.MooreNim([1, 2], k=2),
    b.Sum([b.Nim([2]), b.Staircase([1, 1])], misere=True),
]
SAMPLES = [*BUILT_IN, take_away(6), take_away(5, misere=True), take_away(5) + b.Nim([2])]
