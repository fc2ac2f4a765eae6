"""How long work will take, judged by its first seconds."""

from .text import count_of
from .warnings import LongWorkWarning, warn

_WATCHED = 2.5
"""The seconds for which work is watched before the first estimate."""
_WORTH_A_WARNING = 15 * 60.0
_WAY_OUT = "To stop it, press Ctrl-C, or in a notebook the stop button; nothing else is lost."

Sample = tuple[float, int]
"""A time in seconds, and how much was done by then."""


class Forecast:
    """Warns as soon as some work looks very long, and again if it looks ten times as long."""

    def __init__(self) -> None:
        self._samples: list[Sample] = []
        self._total: int | None = None
        self._worth_a_warning = _WORTH_A_WARNING

    def note(self, now: float, done: int, total: int | None, unit: str) -> None:
        if total != self._total:
            self._samples, self._total = [], total
        if total is None:
            return
        self._samples.append((now, done))
        first, middle = self._samples[0], self._samples[len(self._samples) // 3]
        if now - first[0] < _WATCHED or not first[1] < middle[1] < done:
            return
        if (left := seconds_left(first, middle, (now, done), total)) > self._worth_a_warning:
            self._worth_a_warning = 10 * left
            warn(
                LongWorkWarning(
                    f"this may take about {duration(left)}: {done:,} of {total:,} {unit} are done. "
                    f"{_WAY_OUT} Then try a smaller size."
                )
            )


def warn_of_endless(done: int, unit: str, seconds: float, share_of_limit: float) -> None:
    """For an iterator that is slow to reach its limit. One with few items is only slow."""
    if done >= 10_000 and (left := seconds / share_of_limit - seconds) > 2:
        warn(
            LongWorkWarning(
                f"an iterator has given {done:,} {unit} so far. If it has no end, it will be "
                f"refused in about {duration(left)}. {_WAY_OUT}"
            )
        )


def seconds_left(first: Sample, middle: Sample, last: Sample, total: int) -> float:
    """Takes the time to grow as a power of what is done, between the first and the second."""

    def pace(start: Sample, end: Sample, power: float) -> float:
        return float((end[0] - start[0]) / (end[1] ** power - start[1] ** power))

    def misfit(power: float) -> float:
        return abs(pace(first, middle, power) / pace(middle, last, power) - 1)

    # Over a narrow range every power fits, and the least is the safest guess.
    is_wide = last[1] > 1.3 * first[1]
    power = min((tenths / 10 for tenths in range(10, 21)), key=misfit) if is_wide else 1
    return float(pace(first, last, power) * (total**power - last[1] ** power))


def duration(seconds: float) -> str:
    units = [("year", 365 * 86400), ("day", 86400), ("hour", 3600), ("minute", 60)]
    name, length = next((unit for unit in units if seconds >= 2 * unit[1]), ("second", 1))
    return count_of(int(float(f"{seconds / length:.2g}") + 0.5), name)
