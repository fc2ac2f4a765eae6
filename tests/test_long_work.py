"""Ctrl-C, the GIL and the progress bar, each in a process of its own."""

import subprocess
import sys

import pytest

PRELUDE = """
import itertools, signal, sys, threading
from bouton import *
def interrupt(*_):
    raise KeyboardInterrupt
signal.signal(signal.SIGALRM, interrupt)
"""


def run(code):
    command = [sys.executable, "-c", PRELUDE + code]
    return subprocess.run(command, capture_output=True, text=True, timeout=120, check=True)


@pytest.mark.parametrize(
    "endless",
    [
        "search(Nim([3000] * 2 + [100]))",
        "Sum([Nim([900]), Staircase([900, 900])], misere=True).outcome",
        "GrundysGame().values(10**8)",
        "Game(itertools.repeat)(0).outcome",
        "MooreNim([3**i for i in range(100, 160)], k=9).winning_moves()[10**40]",
    ],
)
def test_ctrl_c_stops_work_that_would_not_end(endless):
    code = f"""
signal.setitimer(signal.ITIMER_REAL, 0.2)
try:
    with limits(positions=10**9, moves=10**15):
        {endless}
except KeyboardInterrupt:
    print(search(Nim([2, 3])).outcome)
"""
    assert run(code).stdout == "N\n"


def test_a_native_search_lets_other_threads_run():
    code = """
sys.setswitchinterval(1000)  # so that only a released GIL lets this thread go on
done = []
worker = threading.Thread(target=lambda: done.append(search(Nim([200, 200]))))
worker.start()
print(len(done))
"""
    assert run(code).stdout == "0\n"


def test_the_bar_shows_when_asked_for_and_not_in_a_pipe():
    assert "positions" in run("search(Nim([200, 200]), progress=True)").stderr
    code = "import time\nsearch(Game(lambda n: time.sleep(0.002) or [n - 1] * (n > 0))(1500))"
    assert run(code).stderr == ""
    assert "positions" in run("sys.stderr.isatty = lambda: True\n" + code).stderr


def test_importing_loads_nothing_heavy():
    heavy = "{'numpy', 'IPython', 'anywidget', 'tqdm', 'matplotlib', 'networkx'}"
    assert run(f"print({heavy} & set(sys.modules))").stdout == "set()\n"


def test_a_bar_that_ends_early_is_not_closed_as_a_failure():
    code = """
import tqdm.auto, tqdm.notebook
from bouton._base.progress import Bar
tqdm.auto.tqdm = tqdm.notebook.tqdm
bar = Bar(forced=True)
bar.show("heaps", 10, 600_000)
progress = bar._tqdm.container.children[1]
bar.close()
print("style:", progress.bar_style)
"""
    assert "danger" not in run(code).stdout.split("style:")[1]
