"""The parts of an exercise on a position whose answer is a number."""

from collections.abc import Iterator, Sequence
from functools import reduce
from operator import or_
from typing import Any, TypeVar

from .._base.errors import LimitError, NoGrundyValueError
from .._base.text import number
from .._core.arithmetic import nim_k_sum, nim_sum
from .._core.marking import Slip, added_mod_two
from . import answers, slips
from .part import Fault, PositionPart, not_right

T = TypeVar("T")

_INFINITE = "infinite"


class NumberPart(PositionPart[T]):
    KIND = "number"

    def slips(self) -> Iterator[tuple[int, Slip]]:
        """The number that each slip leads to, the likeliest first. One may be right by luck."""
        raise NotImplementedError

    def likely_claims(self) -> list[Any]:
        return [result for result, _ in self.slips()]

    def _method(self) -> str:
        """Advice for a wrong answer that no slip explains."""
        raise NotImplementedError

    def _wrong(self, claim: int | None) -> Fault:
        slip = next((slip for result, slip in self.slips() if result == claim), None)
        return not_right(slip=slip) if slip else not_right(self._method())


class NimSum(NumberPart[int | None]):
    """`None` is the claim that it is infinite."""

    TITLE, HINT = "Nim-sum", "a number in decimal"

    def why_not(self) -> str | None:
        return None if self.marking.has_nim_sum() else "is not decided by a nim-sum"

    def question(self) -> str:
        question = f"What is the nim-sum of {self.marking.SUMMANDS}? Give it in decimal."
        if self._may_be_infinite():
            return f"{question} If a cycle leaves no finite one, answer “{_INFINITE}”."
        return question

    def read(self, answer: object) -> int | None:
        def bound() -> int:
            return 1 << max(self.marking.summands(), default=0).bit_length()

        if self.position._has_python_rules() and answers.says_infinite(answer):
            return None
        return answers.whole_number(answer, bound)

    def words(self, claim: int | None) -> str:
        return _INFINITE if claim is None else number(claim)

    def spellings(self, claim: int | None) -> list[str]:
        return [_INFINITE if claim is None else str(claim)]

    def likely_claims(self) -> list[int | None]:
        return [*super().likely_claims(), *([None] if self._may_be_infinite() else [])]

    def _may_be_infinite(self) -> bool:
        """As with a draw, this is offered wherever the rules might cycle, and so tells nothing."""
        return self.position._has_python_rules()

    def fault(self, claim: int | None) -> Fault | None:
        if claim == (value := self._value()):
            return None
        return not_right(self._method()) if value is None else self._wrong(claim)

    def mark(self, answer: object) -> Fault | None:
        fault = super().mark(answer)
        if fault and (value := self._value()) is not None and answers.in_binary(answer) == value:
            raise answers.UnreadError(
                f"{answers.shown(answer)} could be decimal or binary; give it in decimal, or "
                "write binary like '0b110'"
            )
        return fault

    def slips(self) -> Iterator[tuple[int, Slip]]:
        heaps = self.marking.summands() if self.marking.has_nim_sum() else ()
        others = self.marking.false_summands()
        if heaps:
            yield sum(heaps), slips.CARRIED
        if others:
            yield nim_sum(others), self.marking.FALSE_SUM
        if heaps and others:
            yield sum(others), slips.CARRIED
        if heaps:
            yield reduce(or_, heaps), slips.EVEN_COLUMN

    def _method(self) -> str:
        return f"Write {self.marking.SUMMANDS} in binary, and count the ones in each column."

    def _value(self) -> int | None:
        value = self.marking.nim_sum()
        return value if isinstance(value, int) else None

    def key(self) -> int | str:
        value = self._value()
        return _INFINITE if value is None else value

    def key_words(self) -> str:
        return self.words(self._value())


class GrundyValue(NimSum):
    TITLE, QUESTION = "Grundy value", "What is its Grundy value? Give it in decimal."

    def why_not(self) -> str | None:
        try:
            self._value()
        except NoGrundyValueError:
            return "has no Grundy value: play is misère, or can cycle"
        except LimitError:
            pass  # The limit may be raised when the exercise is marked.
        return None

    def question(self) -> str:
        return self.QUESTION

    def read(self, answer: object) -> int | None:
        return super().read(answer) if self.marking.has_nim_sum() else answers.whole_number(answer)

    def slips(self) -> Iterator[tuple[int, Slip]]:
        yield from super().slips()
        if not self._is_a_sum() and (past := slips.largest_value_plus_one(self.position)):
            yield past, slips.PAST_THE_LARGEST

    def _may_be_infinite(self) -> bool:
        return False

    def _is_a_sum(self) -> bool:
        return self.marking.has_nim_sum() and len(self.marking.summands()) > 1

    def _method(self) -> str:
        if self._is_a_sum():
            return f"It is the nim-sum of {self.marking.SUMMANDS}."
        return "It is the least number that is not the value of any position one move away."

    def _value(self) -> int:
        return self.position.grundy


class MooresSum(NumberPart[int]):
    TITLE, HINT = "Moore's sum", "its digits in quotes"

    def _terms(self) -> tuple[Sequence[int], int]:
        terms = self.marking.k_sum()
        assert terms is not None
        return terms

    def question(self) -> str:
        base = self._terms()[1] + 1
        return (
            f"Write the heaps in binary, and count the ones in the columns mod {base}. Which "
            "digits do you get, from left to right?"
        )

    def why_not(self) -> str | None:
        return None if self.marking.k_sum() else "is not decided by Moore's sum"

    def read(self, answer: object) -> int:
        heaps, k = self._terms()
        return answers.k_sum(answer, k, max(heaps, default=0).bit_length())

    def _digits(self, claim: int) -> list[str]:
        digits: list[int] = []
        while claim or not digits:
            claim, digit = divmod(claim, self._terms()[1] + 1)
            digits.append(digit)
        return [*map(str, reversed(digits))]

    def words(self, claim: int) -> str:
        return f"the digits {' '.join(self._digits(claim))}"

    def spellings(self, claim: int) -> list[str]:
        """The longest has a digit for every column, so that its length tells nothing."""
        digits = self._digits(claim)
        spare = max(max(self._terms()[0], default=0).bit_length() - len(digits), 0)
        rows = [["0"] * zeros + digits for zeros in range(spare, -1, -1)]
        return [gap.join(row) for gap in ("", " ", ", ", ",") for row in rows]

    def fault(self, claim: int) -> Fault | None:
        return None if claim == nim_k_sum(*self._terms()) else self._wrong(claim)

    def slips(self) -> Iterator[tuple[int, Slip]]:
        heaps, k = self._terms()
        advice = "It looks as if you added with carrying. Each column is added by itself."
        yield sum(int(nim_k_sum([heap], k)) for heap in heaps), Slip(slips.CARRIED.name, advice)
        yield int(nim_k_sum([nim_sum(heaps)], k)), added_mod_two(k)

    def _method(self) -> str:
        return f"Count the ones in each binary column, mod {self._terms()[1] + 1}."

    def key(self) -> str:
        return str(nim_k_sum(*self._terms()))
