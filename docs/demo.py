"""Explains a worked example of each game. `make demo` runs it."""

import bouton as b

EXAMPLES = [
    b.Nim([12, 19, 27]),
    b.Nim([1, 1, 2], misere=True),
    b.Nimble([4, 8, 8, 9, 10, 13], length=15),
    b.TurningTurtles("THTTHTTTHHTHT"),
    b.Northcott("W....B../.W..B.../..W...B./.W.....B/...W...B/B......W/..B..W../....W.B."),
    b.Staircase([1, 2, 3]),
    b.MooreNim([1, 2, 3], k=2),
    b.MooreNimble([5, 8, 8, 9, 10, 13], k=2, length=15),
    b.SilverDollar([2, 5, 9]),
    b.Wythoff(7, 9),
    b.SubtractionGame([1, 3, 4])([10]),
    b.OctalGame("kayles")([10, 3]),
    b.GrundysGame()([8]),
    b.Nim([5]) + b.MooreNim([1, 2, 3], k=2),
]

for position in EXAMPLES:
    print(f">>> {position!r}.explain()\n\n{position.explain()}\n\n")
