"""Timing two jobs side by side, and printing Markdown tables."""

import gc
import time
from collections.abc import Callable, Iterable, Sequence


def seconds_of(job: Callable[[], object]) -> tuple[float, object]:
    gc.collect()
    started = time.perf_counter()
    answer = job()
    return time.perf_counter() - started, answer


def race(
    peer: Callable[[], object],
    ours: Callable[[], object],
    rounds: int,
    same: Callable[[object, object], bool] = lambda theirs, mine: theirs == mine,
) -> tuple[float, float]:
    """The best seconds of the peer and of us, run in turn. Stops if any two answers differ."""
    peer_times, our_times = [], []
    for _ in range(rounds):
        (peer_time, theirs), (our_time, mine) = seconds_of(peer), seconds_of(ours)
        if not same(theirs, mine):
            raise SystemExit(f"the answers differ: the peer has {theirs}, and we have {mine}")
        peer_times.append(peer_time)
        our_times.append(our_time)
    return min(peer_times), min(our_times)


def duration(seconds: float) -> str:
    for unit, size in ("s", 1.0), ("ms", 1e-3), ("µs", 1e-6):
        if seconds >= size:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds * 1e9:.3g} ns"


def ratio_cells(peer_seconds: float, our_seconds: float, target: float | None) -> list[str]:
    """Both times, their ratio, and the target for that."""
    ratio = peer_seconds / our_seconds
    verdict = "" if target is None else f"{target:g}×{', missed' if ratio < target else ''}"
    rounded = float(f"{ratio:.3g}")
    return [duration(peer_seconds), duration(our_seconds), f"{rounded:,g}×", verdict]


def print_table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    print(f"\n| {' | '.join(header)} |\n|{'---|' * len(header)}")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)
