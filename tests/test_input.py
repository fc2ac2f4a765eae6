"""Input as people type and paste it."""

import itertools
import re

import bouton
import numpy
import pytest

NAMES = {name: getattr(bouton, name) for name in bouton.__all__}
NAMES |= {"numpy": numpy, "itertools": itertools}

ACCEPTED = [
    ("Nim('3 4 5')", "Nim([3, 4, 5])"),
    ("Nim('3,4,5')", "Nim([3, 4, 5])"),
    ("Nim(' 3, 4, 5, ')", "Nim([3, 4, 5])"),
    ("Nim('(3, 4, 5)')", "Nim([3, 4, 5])"),
    ("Nim('[3,4,5]')", "Nim([3, 4, 5])"),
    ("Nim('{3, 4, 5}')", "Nim([3, 4, 5])"),
    ("Nim('3;4;5')", "Nim([3, 4, 5])"),
    (r"Nim('3\t4\t5')", "Nim([3, 4, 5])"),
    (r"Nim('3\r\n4\r\n\r\n5\r\n')", "Nim([3, 4, 5])"),
    (r"Nim('\ufeff3\xa04\xa05')", "Nim([3, 4, 5])"),
    ("Nim('3, 4, and 5')", "Nim([3, 4, 5])"),
    ("Nim('3-4-5')", "Nim([3, 4, 5])"),
    ("Nim('*3 + *4 + *5')", "Nim([3, 4, 5])"),
    ("Nim('3 ⊕ 4 ⊕ 5')", "Nim([3, 4, 5])"),
    ("Nim('0b11 0b100 0b101')", "Nim([3, 4, 5])"),
    ("Nim('11₂, 100₂, 101₂')", "Nim([3, 4, 5])"),
    ("Nim('3.0, 4.0, 5.0')", "Nim([3, 4, 5])"),
    ("Nim('３ ４ ５')", "Nim([3, 4, 5])"),
    (r"Nim('|||\n||||\n|||||')", "Nim([3, 4, 5])"),
    ("Nim(3, 4, 5)", "Nim([3, 4, 5])"),
    ("Nim(range(3, 6))", "Nim([3, 4, 5])"),
    ("Nim(x for x in (3, 4, 5))", "Nim([3, 4, 5])"),
    ("Nim(numpy.array([3, 4, 5], dtype='uint8'))", "Nim([3, 4, 5])"),
    ("Nim('[12,190,270]')", "Nim([12, 190, 270])"),
    ("Staircase('(1, 0, 3)')", "Staircase([1, 0, 3])"),
    ("Nimble('13 8 8 4')", "Nimble([4, 8, 8, 13])"),
    ("Nimble.from_counts([0, 2, 1])", "Nimble([1, 1, 2])"),
    ("TurningTurtles('THTTHT')", "TurningTurtles(heads=[2, 5], length=6)"),
    ("TurningTurtles('thttht')", "TurningTurtles(heads=[2, 5], length=6)"),
    ("TurningTurtles('T H T T H T')", "TurningTurtles(heads=[2, 5], length=6)"),
    ("TurningTurtles('T,H,T,T,H,T')", "TurningTurtles(heads=[2, 5], length=6)"),
    ("TurningTurtles('010010')", "TurningTurtles(heads=[2, 5], length=6)"),
    (r"TurningTurtles('T H T T H T\n1 2 3 4 5 6')", "TurningTurtles(heads=[2, 5], length=6)"),
    (r"Northcott('W..B.\n.B..W')", "Northcott([(0, 3), (4, 1)], width=5)"),
    ("Northcott('W..B./.B..W')", "Northcott([(0, 3), (4, 1)], width=5)"),
    (r"Northcott('\n    w - - b -\n    - b - - w\n')", "Northcott([(0, 3), (4, 1)], width=5)"),
    (r"Northcott('W__B_\r\n_B__W\r\n')", "Northcott([(0, 3), (4, 1)], width=5)"),
    ("Nim([13, 12, 8]).play('take 9 from heap A')", "Nim([4, 12, 8])"),
    ("Nim([13, 12, 8]).play('Take 9 from pile a.')", "Nim([4, 12, 8])"),
    ("Nim([13, 12, 8]).play('take 9 from the pile of 13')", "Nim([4, 12, 8])"),
    ("Nim([13, 12, 8]).play(heap='A', take=9)", "Nim([4, 12, 8])"),
    ("Nim([13, 12, 8]).play('13 -> 4')", "Nim([4, 12, 8])"),
    ("Nim([13, 12, 8]).play('13→4')", "Nim([4, 12, 8])"),
    (r"Nim('heaps\n3\n4\n5\n')", "Nim([3, 4, 5])"),
    (r"Nim('heap 1,heap 2,heap 3\n3,4,5')", "Nim([3, 4, 5])"),
    (r"Nim('[3,\n 4,\n 5]')", "Nim([3, 4, 5])"),
    ("Nim('[3. 4. 5.]')", "Nim([3, 4, 5])"),
    ("""Nim('"3","4","5"')""", "Nim([3, 4, 5])"),
    ("Nim('3 - 4 - 5')", "Nim([3, 4, 5])"),
    ("Nim(7)", "Nim([7])"),
    ("Nim('[]')", "Nim([])"),
    ("TurningTurtles('tails, heads')", "TurningTurtles('TH')"),
    ("TurningTurtles(heads={5, 2})", "TurningTurtles('THTTH')"),
    (r"Northcott('W,,,B,\n,B,,,W')", "Northcott('W..B./.B..W')"),
    ("Northcott(str(Northcott('W.B/B.W', turn='black')))", "Northcott('W.B/B.W', turn='Black')"),
    ("MooreNim([5, 5], k=2).play('5 -> 1, 5 -> 2')", "MooreNim([1, 2], k=2)"),
    ("TurningTurtles('THH').play('Turn coins 1 and 3')", "TurningTurtles('HHT')"),
    ("Staircase([1, 2]).play('move 1 coin from step 1 to step 0')", "Staircase([0, 2])"),
]

REFUSED = [
    ("Nim([3, -4])", "InvalidPositionError", "heap B is -4"),
    ("Nim('3 -4')", "InvalidPositionError", "-4 is negative"),
    ("Nim('3.5 4')", "InvalidPositionError", "'3.5' is not a whole"),
    ("Nim('3 four')", "InvalidPositionError", "'four' is not a number"),
    ("Nim('')", "InvalidPositionError", "no numbers"),
    ("Nim('1,000')", "InvalidPositionError", "ambiguous"),
    ("Nim('1,500')", "InvalidPositionError", "ambiguous"),
    ("Nim('1,500 2,500')", "InvalidPositionError", "ambiguous"),
    ("Nim('1.000')", "InvalidPositionError", "ambiguous"),
    ("Nim([3.0, 4])", "TypeError", "float"),
    ("Nim([True])", "TypeError", "bool"),
    ("Nim({1, 2})", "TypeError", "set"),
    ("Nim(b'3 4')", "TypeError", "bytes"),
    ("MooreNim([1, 2], k=0)", "InvalidPositionError", "at least 1"),
    ("Nimble([15], length=15)", "InvalidPositionError", "0 to 14"),
    ("TurningTurtles('THXT')", "InvalidPositionError", "coin 3 is 'X'"),
    ("TurningTurtles(heads=[0, 2])", "InvalidPositionError", "numbered from 1"),
    ("TurningTurtles(heads=[2, 2])", "InvalidPositionError", "listed twice"),
    ("TurningTurtles([1, 0, 1])", "TypeError", "heads="),
    (r"TurningTurtles('T H\n0 1')", "InvalidPositionError", "numbered from 1"),
    ("Northcott('W.B/W..B')", "InvalidPositionError", "row B is longer than row A"),
    ("Northcott('W.W')", "InvalidPositionError", "row A needs one white and one black"),
    ("Northcott([(2, 2)], width=4)", "InvalidPositionError", "one square"),
    ("Northcott([(1, 8)], width=8)", "InvalidPositionError", "0 to 7"),
    ("Nim([3, 4]).play('take 6 from heap B')", "IllegalMoveError", "heap B has 4 counters"),
    ("Nim([3, 4]).play('take 1 from heap 1')", "IllegalMoveError", "by letter"),
    ("Nim([3, 4]).play(heap=-1, take=1)", "IllegalMoveError", "no heap -1"),
    ("Nim([3, 4]).play(heap=0, take=0)", "IllegalMoveError", "at least one"),
    (r"Nim('1 2\n3 4')", "InvalidPositionError", "table"),
    ("Nim('3,,5')", "InvalidPositionError", "lacks a number"),
    ("Nim('011 100')", "InvalidPositionError", "starts with 0"),
    ("Nim('1 000')", "InvalidPositionError", "starts with 0"),
    (r"Nim('1\u202f500')", "InvalidPositionError", "ambiguous"),
    ("Nim('3,5;4')", "InvalidPositionError", "decimal comma"),
    ("Nim('1.2E+18')", "InvalidPositionError", "scientific"),
    (r"Nim('three\n4\n5')", "InvalidPositionError", "title"),
    (r"Nim('Week 3\n4 5')", "InvalidPositionError", "title"),
    ("Nim('1. 3 4')", "InvalidPositionError", "number a list"),
    ("Nim('9' * 100_001)", "InvalidPositionError", "100,000 digits"),
    ("Nim([10**100_000])", "InvalidPositionError", "100,000 digits"),
    ("Nim(itertools.count())", "InvalidPositionError", "20,000,000"),
    ("Nim({1: 2})", "TypeError", "keys"),
    ("Nim([1], misere='no')", "TypeError", "True or False"),
    ("Nimble.from_counts([10**18])", "InvalidPositionError", "limit"),
    ("Northcott('W  B')", "InvalidPositionError", "spaces"),
    ("Northcott([(0, 1)], width=10**18)", "InvalidPositionError", "10^15"),
    ("Northcott('W.B', turn='red')", "InvalidPositionError", "white or black"),
    ("TurningTurtles('THH', misere=True).to_nim()", "InvalidPositionError", "not misère nim"),
    ("Nim([3]).play((0, 1))", "TypeError", "NimMove"),
    ("Nim([3]).play(NimbleMove(3, 1))", "IllegalMoveError", "another game"),
    (
        "Staircase([1, 2, 3]).play('move 1 from step 3 to step 1')",
        "IllegalMoveError",
        "one step at a time",
    ),
    ("MooreNimble([4], k=2).play('4 -> 1 and 4 -> 2')", "IllegalMoveError", "square 4 has 1 coin"),
]


@pytest.mark.parametrize(("call", "meaning"), ACCEPTED)
def test_accepted(call, meaning):
    assert eval(call, NAMES) == eval(meaning, NAMES)


@pytest.mark.parametrize(("call", "error", "cause"), REFUSED)
def test_refused(call, error, cause):
    with pytest.raises(eval(error, NAMES), match=re.escape(cause)):
        eval(call, NAMES)
