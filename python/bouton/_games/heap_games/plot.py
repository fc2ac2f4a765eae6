from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..._base.extras import missing
from ..._render.style import BLUE, RED

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def plot(title: str, table: Sequence[int]) -> Axes:
    try:
        import matplotlib.pyplot as plt
        import numpy as np
        from matplotlib.ticker import MaxNLocator
    except ImportError as error:
        raise missing("plot", "matplotlib") from error

    values = np.asarray(table)
    heaps, is_p = np.arange(len(values)), values == 0
    size = 5 if len(table) <= 200 else 2 if len(table) <= 5000 else 0.7
    _, axes = plt.subplots(figsize=(8, 3.2), layout="constrained")
    axes.plot(heaps[~is_p], values[~is_p], "o", color=BLUE, ms=size, mew=0, label="N-positions")
    axes.plot(
        heaps[is_p], values[is_p], "s", color=RED, ms=max(size, 3), mew=0, label="P-positions"
    )
    axes.set(xlabel="heap", ylabel="Grundy value")
    axes.set_title(title, loc="left")
    for axis in axes.xaxis, axes.yaxis:
        axis.set_major_locator(MaxNLocator(integer=True))
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(loc="lower right", bbox_to_anchor=(1, 1), ncols=2, frameon=False, markerscale=1)
    return axes
