import pytest
from bouton import Game, MooreNim, Nim, Northcott, Staircase, Sum, TurningTurtles, Wythoff
from samples import take_away


@pytest.mark.parametrize(
    ("position", "phrases"),
    [
        (
            Nim([12, 19, 27]),
            [
                "12 ⊕ 19 ⊕ 27 = 4",
                "leftmost odd column is the one worth 4",
                "12 → 12 ⊕ 4 = 8, so take 4 from heap A",
            ],
        ),
        (Nim([2, 2]), ["Why every move loses", "x ⊕ y"]),
        (Nim([1, 1, 2], misere=True), ["Here some heap is larger than 1", "2 → 2 ⊕ 2 ⊕ 1 = 1"]),
        (Nim([1, 1, 1], misere=True), ["Here no heap is larger than 1", "away from 1"]),
        (Nim([0], misere=True), ["the player to move has won"]),
        (Nim([1] * 101), ["101 winning moves", "and 81 more"]),
        (TurningTurtles("THH", misere=True), ["Here the row is paired"]),
        (Staircase([1, 2, 3]), ["odd steps", "Step 1: 1 → 1 ⊕ 2 = 3, so move 2 from step 2"]),
        (Northcott("W..B./.B.W."), ["Row B: 1 → 1 ⊕ 3 = 2, so retreat 1 in row B"]),
        (MooreNim([13, 10, 9, 8, 8, 5], k=2), ["mod k + 1 = 3", "2210₃", "25 winning moves"]),
        (MooreNim([3, 3, 3], k=2), ["at least 1 and at most 2"]),
        (MooreNim([2, 2, 2], k=2, misere=True), ["leaves 1 mod 3 counters instead"]),
        (
            Wythoff(10, 100),
            ["heap A at 10 is (10, 6): a move reaches it", "(145, 235): that would need more"],
        ),
        (take_away(6), ["from a search", "mex{0, 1, 3} = 2"]),
        (Nim([10**30]) + take_away(21), ["found by theorem", "value 1, found by search"]),
        (Sum([Nim([2]), Nim([1])], misere=True), ["searched whole"]),
        (Game(lambda n: [1 - n])(0), ["a draw", "hold the draw"]),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_the_argument_is_there(position, phrases):
    text = " ".join(str(position.explain()).split())
    assert [phrase for phrase in phrases if phrase not in text] == []
