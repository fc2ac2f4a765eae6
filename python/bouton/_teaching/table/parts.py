"""What can be asked of a table: its values, its P-positions and its period."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import islice
from typing import Any, ClassVar, TypeVar

from ..._base.text import count_of
from ..._core.arithmetic import mex, nim_sum
from ..._core.marking import Slip
from .. import slips
from ..answers import UnreadError, is_blank, says_no_move, shown, text_of, whole_number
from ..marking import P_AND_N
from ..part import Fault, Part, not_right
from .solved import SolvedTable

T = TypeVar("T")

UNFILLED = "?"
"""Stands in a row for a value that has not been given yet."""

_FROM_ONE = Slip("started the table at 1", "The table starts at 0, and not at 1.")
_TAKEN = Slip("overlooked an option", "One of its options has that value already.")
_NO_END = Slip("left out the end of the game", "A position with no move is a P-position.")
_MULTIPLE = Slip("gave a multiple of the period", "The values repeat sooner than that.")
_MOST_ITEMS = 1000


class TablePart(Part[T]):
    NAMES: ClassVar[str]
    """A pattern for the words that a student may put before the answer."""

    def __init__(self, table: SolvedTable) -> None:
        self.table = table

    def _items(self, answer: object) -> list[object]:
        """The items of a list, or of text such as "0, 1, 0" or "{0 4 and 8}"."""
        if (text := text_of(answer)) is not None:
            text = re.sub(rf"(?i)^\s*(?:the )?(?:{self.NAMES})(?: is| are| ?[=:])? *", "", text)
            bare = text.strip().rstrip(".").strip("()[]{}\"'“” ") if "..." not in text else text
            words = re.split(r"[\s,;]+", bare, maxsplit=_MOST_ITEMS)
            return [word for word in words if word.lower() not in ("", "and")]
        if isinstance(answer, Iterable) and not isinstance(answer, str | bytes | Mapping):
            return list(islice(answer, _MOST_ITEMS))
        return [answer]

    def _number(self, item: object, example: str) -> int:
        # Ones and zeros are never binary here, and "048" may be three numbers.
        if not re.fullmatch(r"0[0-9]+", text_of(item) or ""):
            try:
                return whole_number(item)
            except UnreadError:
                pass
        raise UnreadError(f"{shown(item)} is not a whole number; write the list like {example}")


def _as_typed(numbers: list[int]) -> list[str]:
    return [gap.join(map(str, numbers)) for gap in (" ", ", ", ",", "; ", ";", "")]


class ValueRow(TablePart[list[int]]):
    TITLE, HINT, KIND = "Grundy values", "a list of numbers", "row"
    NAMES = r"(?:grundy )?values|g(?:\(n\))?(?= ?[=:])"
    WHEN_CLICKED = "Choose the Grundy value under each number."

    def question(self) -> str:
        return f"Give the Grundy values of {self.table.extent()}, in order."

    def question_when_typed(self) -> str:
        return f"{self.question()} Put one space between them, as in 5 2 7."

    def spellings(self, claim: list[int]) -> list[str]:
        return _as_typed(claim)

    def why_not(self) -> str | None:
        return None if self.table.values else "has no Grundy values, since play can cycle"

    def read(self, answer: object) -> list[int]:
        n, noun = self.table.n, self.table.noun
        items = self._by_number(answer) or self._items(answer)
        if len(items) == 1 and re.fullmatch(f"[0-9]{{{n}}}", digits := text_of(items[0]) or ""):
            items = list(digits)
        for at, item in enumerate(items[:n]):
            if is_blank(item) or text_of(item) == UNFILLED:
                raise UnreadError(f"there is no value yet for {noun} {at}")
        values = [self._number(item, "5 2 7") for item in items]
        if len(values) != n:
            raise UnreadError(
                f"this has {count_of(len(values), 'value')}, but {self.table.extent()} need {n}"
            )
        return values

    def _by_number(self, answer: object) -> list[object]:
        """The values of a dict, or of text such as "g(0) = 0, g(1) = 1"."""
        pair = r"(?:[gG] ?\()?([0-9]{1,3})\)? ?[=:] ?([0-9]+)"
        text = " ".join((text_of(answer) or "").split()).strip("{}.")
        if re.fullmatch(rf"{pair}(?:[,; ]+{pair})*", text):
            pairs = re.findall(pair, text)
            answer = {int(at): value for at, value in pairs}
            if len(answer) < len(pairs):
                raise UnreadError(f"one {self.table.noun} is given twice")
        if not isinstance(answer, Mapping):
            return []
        return [answer.get(at) for at in range(max(self.table.n, len(answer)))]

    def words(self, claim: list[int]) -> str:
        return ", ".join(map(str, claim))

    def fault(self, claim: list[int]) -> Fault | None:
        row = self.table.row()
        if claim == row:
            return None
        if len(row) > 3 and claim[:-1] == row[1:]:
            return not_right(slip=_FROM_ONE)
        wrong = [at for at in range(len(row)) if claim[at] != row[at]]
        # A mistake spreads to the numbers that depend on it, so the student is sent to its source.
        at = next(at for at in wrong if not self._depends_on(at, set(wrong)))
        slip = self._slip(at, claim[at])
        where = f"Look again at {self.table.noun} {at}. {slip.advice if slip else ''}"
        return not_right(where.strip())._replace(slip=slip)

    def _depends_on(self, at: int, others: set[int]) -> bool:
        return any(others.intersection(option.parts) for option in self.table.options[at])

    def _slip(self, at: int, value: int) -> Slip | None:
        options = [[self.table.values[part] for part in to.parts] for to in self.table.options[at]]
        reached = [nim_sum(option) for option in options]
        if value == mex([sum(option) for option in options]):
            return slips.CARRIED
        if reached and value == max(reached) + 1:
            return slips.PAST_THE_LARGEST
        return _TAKEN if value in reached else None

    def key(self) -> list[int]:
        return self.table.row()

    def key_words(self) -> str:
        return self.words(self.key())


class PPositions(TablePart[list[int]]):
    TITLE, HINT, KIND, NOTE = "P-positions", "a list of numbers", "set", P_AND_N
    NAMES = r"p[- ]?positions|heaps?|p(?= ?[=:])"
    WHEN_CLICKED = "Click all the P-positions."

    def question(self) -> str:
        return f"Which of {self.table.extent()} are P-positions? List them, or answer “none”."

    def question_when_typed(self) -> str:
        return f"{self.question()} Start with the smallest, and put one space between them."

    def spellings(self, claim: list[int]) -> list[str]:
        return _as_typed(claim) if claim else ["none"]

    def likely_claims(self) -> list[list[int]]:
        right = self.table.p_positions()
        swapped = [at for at in range(self.table.n) if at not in right]
        return [[at for at in right if self.table.options[at]], swapped]

    def read(self, answer: object) -> list[int]:
        if says_no_move(answer):
            return []
        items = self._items(answer)
        letters = "".join(text_of(item) or UNFILLED for item in items).upper()
        if len(letters) == self.table.n and set(letters) <= set("PND"):
            return [at for at, letter in enumerate(letters) if letter == "P"]
        if isinstance(answer, str) and not items:
            raise UnreadError(f"{shown(answer)} has no numbers; write the list like 2 5 7")
        numbers = sorted({self._number(item, "2 5 7") for item in items})
        if numbers and numbers[-1] >= self.table.n:
            raise UnreadError(f"{shown(numbers[-1])} is not one of {self.table.extent()}")
        return numbers

    def words(self, claim: list[int]) -> str:
        return ", ".join(map(str, claim)) or "none"

    def fault(self, claim: list[int]) -> Fault | None:
        wrong = set(claim) ^ set(self.table.p_positions())
        if not wrong:
            return None
        if len(wrong) == self.table.n:
            return not_right(P_AND_N, slip=slips.P_FOR_N)
        if not any(self.table.options[at] for at in wrong):
            return not_right(slip=_NO_END)
        return not_right("A position is N if some move leaves a P-position, and P if no move does.")

    def key(self) -> list[int] | str:
        return self.table.p_positions() or "none"

    def key_words(self) -> str:
        return self.words(self.table.p_positions())


class PeriodLength(TablePart[int]):
    TITLE, HINT, KIND = "Period length", "a number", "number"
    NAMES = r"period(?: length)?|length|(?:(?:it|they) )?repeats? every|p(?= ?[=:])"

    def question(self) -> str:
        return (
            f"From some {self.table.noun} on, the Grundy values repeat. What is the length of "
            "their shortest period? You may have to make the table longer."
        )

    def read(self, answer: object) -> int:
        # The block that repeats, such as 0 1 1, must not pass for a number in binary.
        if len(items := self._items(answer)) == 1:
            with suppress(UnreadError):
                return self._number(items[0], "")
        raise UnreadError(f"{shown(answer)} is not a length; give one whole number")

    def fault(self, claim: int) -> Fault | None:
        if claim == self.key():
            return None
        if claim and claim % self.key() == 0:
            return not_right(slip=_MULTIPLE)
        return not_right("Go on with the table until the same block has come several times.")

    def likely_claims(self) -> list[int]:
        return [2 * self.key()]

    def key(self) -> int:
        return self.table.period.length


TABLE_PARTS: dict[str, type[TablePart[Any]]] = {
    "values": ValueRow,
    "p_positions": PPositions,
    "period": PeriodLength,
}
