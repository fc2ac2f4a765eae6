"""The command line: `bouton nim 12 19 27`."""

import argparse
import codecs
import io
import json
import os
import sys
import unicodedata
from collections.abc import Sequence
from typing import Any, NoReturn

from . import __version__, _native
from ._errors import InvalidPositionError, NimError
from ._play.terminal import play
from ._position import GAMES, Position, wrap
from ._text import SHOWN

_PLAIN = {
    "⊕": "xor", "→": "->", "●": "o", "·": ".", "…": "...", "−": "-", "–": "-", "×": "x",
    "≈": "~", "≤": "<=", "≥": ">=", "⌊": "floor(", "⌋": ")", "φ": "phi", "√": "sqrt",
}  # fmt: skip


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"bouton: {' '.join(message.split())}\n")


def _parser() -> _Parser:
    parser = _Parser(
        prog="bouton",
        description="Say who wins a position of Nim or one of its relatives, how, and why.",
        epilog="For example: bouton nim 12 19 27, or bouton octal 0.77 10 --misere.",
    )
    add = parser.add_argument
    games = [name for name in GAMES if name != "sum"]
    add("game", type=str.lower, choices=games, metavar="game", help=", ".join(games))
    add("position", nargs="*", help="the numbers, faces or rows, after any rules")
    add("--misere", action="store_true", help="whoever makes the last move loses")
    add("--k", type=int, help="the most heaps or coins that a move may touch, in Moore's games")
    add("--length", type=int, help="the number of squares or turtles")
    add("--turn", help="white or black, in Northcott's game")
    add("--file", metavar="F", help="read the position from a file; - is standard input")
    add("--version", action="version", version=f"bouton {__version__}")
    add("--json", action="store_true", help="print the answer as JSON")
    add("--play", action="store_true", help="play against the computer")
    return parser


def _read_file(name: str) -> str:
    try:
        if name == "-":
            return _native.decode(sys.stdin.buffer.read(_native.MAX_BYTES + 1))
        with open(name, "rb") as file:
            return _native.decode(file.read(_native.MAX_BYTES + 1))
    except OSError as error:
        raise InvalidPositionError(f"cannot read {name}: {error.strerror}") from error


def _position(options: argparse.Namespace) -> Position[Any]:
    words: list[str] = options.position
    # In `subtraction "1 3 4" 10` only the quotes tell where the rules end.
    first = words[0].split() if options.game == "subtraction" and words else []
    if len(first) > 1 and all(map(str.isdigit, first)):
        words = [f"[{words[0]}]", *words[1:]]
    are_rows = options.game == "northcott" and all(len(word) > 1 for word in words)
    text = ("\n" if are_rows else " ").join(words)
    if options.file is not None:
        if len(words) != (options.game in ("subtraction", "octal")):
            raise InvalidPositionError(
                "with --file, give nothing else but the rules of a subtraction or octal game"
            )
        text = "\n".join([*words, _read_file(options.file)])
    settings = {"k": options.k, "length": options.length, "turn": options.turn}
    text += "".join(f" {name}={value}" for name, value in settings.items() if value is not None)
    return wrap(_native.Position.parse(options.game, text + " misere" * options.misere))


def _as_json(position: Position[Any]) -> str:
    moves = [str(move) for move in position.winning_moves()[:SHOWN]]
    saved = json.loads(position.to_json())
    return json.dumps({"position": saved, "outcome": str(position.outcome), "winning_moves": moves})


def _spell_out(error: UnicodeError) -> tuple[str, int]:
    """Stands in for the characters that a console cannot show."""
    assert isinstance(error, UnicodeEncodeError)
    character, before = error.object[error.start], error.object[error.start - 1 : error.start]
    plain = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode() or "?"
    if character.isdigit() and (before.isascii() or not before.isdigit()):
        plain = ("_" if "₀" <= character <= "₉" else "^") + plain
    return _PLAIN.get(character, plain), error.start + 1


def main(arguments: Sequence[str] | None = None) -> int:
    codecs.register_error("bouton", _spell_out)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="bouton")
    parser = _parser()
    options = parser.parse_intermixed_args(arguments)
    if options.play and (options.json or options.file == "-"):
        parser.error("--play needs the terminal, so it cannot go with --json or --file -")
    if options.game.startswith("moore") and options.k is None and options.file is None:
        parser.error(f"{options.game} needs --k")
    try:
        position = _position(options)
        if options.play:
            play(position)
        else:
            print(_as_json(position) if options.json else position.explain(), flush=True)
    except NimError as error:
        parser.error(str(error))
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Python would otherwise fail again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0
