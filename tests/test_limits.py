"""Input past a limit is refused, each in a process whose memory is capped."""

import subprocess
import sys

import pytest

PROGRAM = """
import resource
from itertools import count, repeat
resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
from bouton import *
try:
    {}
except NimError as error:
    print(error)
"""
JSON = """from_json('{{"format": 1, "game": "{}", "{}": [' + {!r} * {} + '0]}}')"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
@pytest.mark.parametrize(
    ("call", "limit"),
    [
        ("Nim('1' * (65 << 20))", "64 MiB"),
        ("Nim('1' * 100_001)", "100,000 digits"),
        ("Nim('1 ' * 20_000_001)", "20,000,000 numbers"),
        ("Nim('title\\n' * 10**6 + '1')", "100 lines"),
        ("Nim(range(10**18))", "20,000,000 numbers"),
        ("Nim(repeat(10**99_999))", "256 MiB"),
        ("nim_sum(count())", "20,000,000 numbers"),
        ("Nimble.from_counts([10**18])", "20,000,000"),
        ("Nimble.from_counts(repeat(1))", "20,000,000"),
        ("TurningTurtles(heads=count(1))", "20,000,000 numbers"),
        ("TurningTurtles('H\\n' * 10**7)", "1,000,000 lines"),
        ("Northcott('WB/' * 10**7)", "1,000,000 rows"),
        ("Northcott([(0, 1)], width=10**18)", "10^15"),
        ("OctalGame('0.' + '7' * 10**7)", "100,000 digits"),
        ("Sum(repeat(Nim(1)))", "1,000,000 parts"),
        ("Nim(3).play('1 ' * 10**7)", "5,000,000 words"),
        ("Nim(range(10**7, 2 * 10**7)).to_json()", "too large for JSON"),
        (JSON.format("nim", "heaps", "0,", 20_000_000), "20,000,000 numbers"),
        (JSON.format("sum", "parts", "0,", 1_000_000), "1,000,000 parts"),
    ],
)
def test_past_a_limit(call, limit):
    command = [sys.executable, "-c", PROGRAM.format(call)]
    assert limit in subprocess.check_output(command, text=True, timeout=120)
