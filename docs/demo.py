"""Explains a worked example of each game. `make demo` runs it."""

import tomllib
from pathlib import Path

from bouton import MooreNim, Nim
from bouton._games.catalog import GAMES, parse

SAMPLES = Path(__file__).parent.parent / "nim-variants/tests/samples"
EXAMPLES = [
    parse(game, text)
    for game in GAMES
    for text in tomllib.loads((SAMPLES / f"{game}.toml").read_text("utf-8"))["demo"]
]
EXAMPLES.append(Nim([5]) + MooreNim([1, 2, 3], k=2))

for position in EXAMPLES:
    print(f">>> {position!r}.explain()\n\n{position.explain()}\n\n")
