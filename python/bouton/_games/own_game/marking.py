import re

from ..._base.text import SHOWN
from ..._core.marking import Marking
from ..._native import Split
from .position import GamePosition
from .states import parts_of


class OwnMarking(Marking[GamePosition]):
    FORMS = ("move to …",)
    # A game's `move_text` may use any words, and these are the likely ones.
    VERBS = ("take", "remove", "subtract", "slide", "turn", "flip", "split", "cut")

    def forms(self) -> tuple[str, ...]:
        is_split = isinstance(self.position.state, Split)
        forms = self._in_own_words()
        if not forms and self.position.rules._digraph is not None:
            return ("move … to …",) if is_split else self.FORMS
        forms = forms or self._as_states()
        return tuple(f"in part …, {form}" for form in forms) if is_split else forms

    def _parts(self) -> list[GamePosition]:
        return [self.position.rules(part) for part in parts_of(self.position.state)[:SHOWN]]

    def _in_own_words(self) -> tuple[str, ...]:
        """The forms of the game's `move_text`, unless there are many."""
        if self.position.rules._settings.move_text is None:
            return ()
        # Words that differ only in their numbers are one form, and give no move away.
        texts = (str(move) for part in self._parts() for move in part.moves()[:1000])
        forms = tuple(dict.fromkeys(re.sub(r"\d+", "…", text) for text in texts))
        return forms if len(forms) <= 4 else ()

    def _as_states(self) -> tuple[str, ...]:
        options = (move.to for part in self._parts() for move in part.moves()[:1000])
        splits = any(isinstance(option, Split) for option in options)
        return (*self.FORMS, "move to … + …") if splits else self.FORMS
