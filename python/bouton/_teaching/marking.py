"""The parts that an exercise can ask. No feedback gives the right answer away."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import reduce
from operator import or_
from typing import Any, ClassVar, Generic, TypeVar

from .._base.errors import IllegalMoveError, InvalidPositionError, LimitError, NoGrundyValueError
from .._base.text import count_of, number
from .._core.arithmetic import nim_k_sum, nim_sum
from .._core.declaration import marking_of
from .._core.marking import Marking
from .._core.move import Move
from .._core.position import Position
from . import answers
from .move_lists import move_list
from .moves import MOST_MOVES, Said, one_move

T = TypeVar("T")

_CARRIED = "It looks as if you added with carrying."
_INFINITE = "infinite"


class Part(Generic[T]):
    """One thing to ask. Reading an answer is kept apart from marking it."""

    TITLE: ClassVar[str]
    QUESTION: ClassVar[str]
    HINT: ClassVar[str]
    """What goes after the equals sign in a notebook."""
    KIND: ClassVar[str]
    """How a widget takes the answer: "choice", "number", "move" or "moves"."""
    WHEN_CLICKED: ClassVar[str] = ""
    """The question in a widget, if it differs."""
    NOTE: ClassVar[str] = ""
    """What the words of the question mean."""

    def __init__(self, position: Position[Any]) -> None:
        self.position = position

    @property
    def marking(self) -> Marking[Any]:
        return marking_of(self.position)

    @classmethod
    def takes_moves(cls) -> bool:
        return cls.KIND in ("move", "moves")

    def question(self) -> str:
        return self.QUESTION

    def choices(self) -> tuple[str, ...]:
        return ()

    def why_not(self) -> str | None:
        """The reason that this cannot be asked of the position."""
        return None

    def read(self, answer: object) -> T:
        """Raises `UnreadError`, and does so whether or not the answer is right."""
        raise NotImplementedError

    def words(self, claim: T) -> str:
        return str(claim)

    def fault(self, claim: T) -> str | None:
        """The feedback on a wrong answer, or `None` for a right one."""
        raise NotImplementedError

    def mark(self, answer: object) -> str | None:
        """The `fault` of an answer. It raises `UnreadError` for one that a person must decide."""
        return self.fault(self.read(answer))

    def key(self) -> object:
        """A right answer, as `grade` takes it."""
        raise NotImplementedError

    def key_words(self) -> str:
        return str(self.key())

    def _not_right(self, *advice: str) -> str:
        return " ".join(["not right.", *filter(None, advice)])

    def _on_misere(self) -> str:
        return "Remember that the last move loses here." if self.position.misere else ""


class WhoWins(Part[str]):
    TITLE, HINT, KIND = "Outcome", '"P" or "N"', "choice"
    QUESTION = "Is this a P-position or an N-position?"
    NOTE = "In a P-position the player to move loses; in an N-position that player wins."

    def choices(self) -> tuple[str, ...]:
        # Only one's own rules can give a draw. Offering it for those alone that do would tell.
        return ("P", "N", "draw") if self.position._has_python_rules() else ("P", "N")

    def question(self) -> str:
        may_draw = "draw" in self.choices()
        return "Is this a P-position, an N-position or a draw?" if may_draw else self.QUESTION

    def read(self, answer: object) -> str:
        if (claim := answers.outcome_in(answer)) is None:
            choices = " or ".join(self.choices())
            raise answers.UnreadError(
                f"{answers.shown(answer)} is not one outcome; answer {choices}"
            )
        return claim

    def fault(self, claim: str) -> str | None:
        if claim == self.position.outcome:
            return None
        meaning = "A position is N if some move leaves a P-position, and P if no move does."
        if self.position.misere:
            meaning = "A position is P if the player to move loses, and N if that player wins."
        return self._not_right(meaning, self._on_misere())

    def key(self) -> str:
        return str(self.position.outcome)


class WinningMove(Part[Said | None]):
    TITLE, HINT, KIND = "Move", 'a move in quotes, or "none"', "move"
    QUESTION = "Give a winning move, or answer “none”."
    WHEN_CLICKED = "Choose a winning move on the board, if there is one."

    def read(self, answer: object) -> Said | None:
        return one_move(self.position, answer)

    def words(self, claim: Said | None) -> str:
        return "no move wins" if claim is None else claim.words

    def fault(self, claim: Said | None) -> str | None:
        if claim is not None:
            fault = _why_it_fails(self.position, claim)
            return fault and f"{fault} {self._on_misere()}".strip()
        return _overlooked(self) if _has_a_win(self.position) else None

    def key(self) -> str:
        return str(next(iter(self.marking.known_wins()[0]), "none"))

    def key_words(self) -> str:
        known, is_all = self.marking.known_wins()
        wins = [str(move) for move in known[: MOST_MOVES + 1]]
        if not is_all:
            return f"{wins[0]}, or any other move to a P-position"
        if len(wins) > MOST_MOVES:
            return f"{wins[0]}, or any other move to a P-position: there are too many to list"
        return "; or ".join(wins) or "none"


class WinningMoves(Part[list[Said]]):
    TITLE, HINT, KIND = "Winning moves", 'a list of moves in quotes, or "none"', "moves"
    QUESTION = "List all the winning moves, with semicolons between them, or answer “none”."
    WHEN_CLICKED = "Choose all the winning moves on the board, one after another."

    def why_not(self) -> str | None:
        is_long = self.position.winning_moves()[MOST_MOVES : MOST_MOVES + 1]
        return f"has more than {MOST_MOVES} winning moves to list" if is_long else None

    def read(self, answer: object) -> list[Said]:
        return move_list(self.position, answer)

    def words(self, claim: list[Said]) -> str:
        listed = "; ".join(said.words for said in claim)
        return f"{count_of(len(claim), 'move')}: {listed}" if claim else "no move wins"

    def fault(self, claim: list[Said]) -> str | None:
        for said in claim:
            if fault := _why_it_fails(self.position, said):
                return f"one is {fault}"
        given = {said.move for said in claim}
        left = {_after(self.position, said.move) for said in claim if said.as_position} - {None}
        wins = self.position.winning_moves()
        if all(move in given or (left and _after(self.position, move) in left) for move in wins):
            return None
        return "those all win, but the list is not complete." if claim else _overlooked(self)

    def key(self) -> list[str] | str:
        return [str(move) for move in self.position.winning_moves()] or "none"

    def key_words(self) -> str:
        return "; ".join(map(str, self.position.winning_moves())) or "none"


def _why_it_fails(position: Position[Any], said: Said) -> str | None:
    if said.move is None:
        return f"illegal: {said.fault}."
    if _wins(position, said.move):
        return None
    # An argument may show that a reply wins, and not which.
    with suppress(LimitError, InvalidPositionError):
        verdict = position.judge(said.move)
        if verdict.reply is None or not _is_the_answer(position, said.move, verdict.reply):
            return f"{verdict.kind}: {verdict._why()}"
    return f"losing: '{said.move}' leaves an N-position, from which the opponent wins."


def _after(position: Position[Any], move: Move | None) -> Position[Any] | None:
    """`None` if a legal move leaves more than a position can hold, as a long run of coins does."""
    try:
        return position.play(move)
    except InvalidPositionError:
        return None


def _wins(position: Position[Any], move: Move) -> bool:
    """One student's move that is out of reach must not stop the marking of a class."""
    with suppress(LimitError):
        if (after := _after(position, move)) is not None:
            return after.is_p_position
        wins = list(position.winning_moves()[: MOST_MOVES + 1])
        if move in wins or len(wins) <= MOST_MOVES:
            return move in wins
    _ = position.outcome  # If the question itself is out of reach, the error stands.
    raise answers.UnreadError(f"whether '{move}' wins is past the limits of a search")


def _is_the_answer(position: Position[Any], move: Move, reply: Move) -> bool:
    """Whether the reply could have been played at once, and so would give the answer away."""
    try:
        return position.play(reply) == position.play(move).play(reply)
    except IllegalMoveError:
        return False


def _has_a_win(position: Position[Any]) -> bool:
    return position.outcome == "N" and not position.is_terminal


def _overlooked(part: Part[Any]) -> str:
    return part._not_right("Look again for a move that leaves a P-position.", part._on_misere())


class NimSum(Part[int | None]):
    """`None` is the claim that it is infinite."""

    TITLE, HINT, KIND = "Nim-sum", "a number in decimal", "number"

    def why_not(self) -> str | None:
        return None if self.marking.has_nim_sum() else "is not decided by a nim-sum"

    def question(self) -> str:
        question = f"What is the nim-sum of {self.marking.SUMMANDS}? Give it in decimal."
        # As with a draw, this is offered wherever the rules might cycle, and so tells nothing.
        if self.position._has_python_rules():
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

    def fault(self, claim: int | None) -> str | None:
        value = self._value()
        if claim == value:
            return None
        if claim is None or value is None:
            return self._not_right(self._method())
        return self._not_right(next(self._slips(claim)))

    def mark(self, answer: object) -> str | None:
        fault = super().mark(answer)
        if fault and (value := self._value()) is not None and answers.in_binary(answer) == value:
            raise answers.UnreadError(
                f"{answers.shown(answer)} could be decimal or binary; give it in decimal, or "
                "write binary like '0b110'"
            )
        return fault

    def _slips(self, claim: int) -> Iterator[str]:
        if self.marking.has_nim_sum():
            heaps = self.marking.summands()
            others, remark = self.marking.false_summands()
            if claim == sum(heaps) or (others and claim == sum(others) != nim_sum(others)):
                yield f"{_CARRIED} In a nim-sum, nothing is carried to the next column."
            if others and claim == nim_sum(others):
                yield remark
            if claim == reduce(or_, heaps, 0):
                yield "A column with an even number of ones gives 0."
        yield self._method()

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

    def _method(self) -> str:
        if self.marking.has_nim_sum() and len(self.marking.summands()) > 1:
            return f"It is the nim-sum of {self.marking.SUMMANDS}."
        return "It is the least number that is not the value of any position one move away."

    def _value(self) -> int:
        return self.position.grundy


class MooresSum(Part[int]):
    TITLE, HINT, KIND = "Moore's sum", "its digits in quotes", "number"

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

    def words(self, claim: int) -> str:
        digits: list[int] = []
        while claim or not digits:
            claim, digit = divmod(claim, self._terms()[1] + 1)
            digits.append(digit)
        return f"the digits {' '.join(map(str, reversed(digits)))}"

    def fault(self, claim: int) -> str | None:
        heaps, k = self._terms()
        if claim == nim_k_sum(heaps, k):
            return None
        if claim == sum(nim_k_sum([heap], k) for heap in heaps):
            return self._not_right(_CARRIED, "Each column is added by itself.")
        if claim == nim_k_sum([nim_sum(heaps)], k):
            return self._not_right(f"It looks as if you added mod 2, and not mod {k + 1}.")
        return self._not_right(f"Count the ones in each binary column, mod {k + 1}.")

    def key(self) -> str:
        return str(nim_k_sum(*self._terms()))


PARTS: dict[str, type[Part[Any]]] = {
    "outcome": WhoWins,
    "move": WinningMove,
    "nim_sum": NimSum,
    "winning_moves": WinningMoves,
    "grundy": GrundyValue,
    "nim_k_sum": MooresSum,
}
