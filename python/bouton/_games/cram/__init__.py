"""Cram."""

from ..._core.declaration import DECLARED, CommandLine, Declaration
from .board import Dominoes
from .captions import CramCaptions
from .marking import CramMarking
from .position import Cram
from .recipe import CramRecipe
from .theorem import mirroring


def _board_text(words: list[str]) -> str:
    """Each word is a row, unless they give a size."""
    is_a_size = any(character.isdigit() for word in words for character in word)
    return " ".join(words) if is_a_size else "\n".join(words)


DECLARED["cram"] = Declaration(
    Cram,
    Dominoes,
    CramCaptions,
    CramMarking,
    mirroring,
    CramRecipe,
    command_line=CommandLine(text=_board_text),
)
