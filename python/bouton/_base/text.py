"""Numbers and values in words."""

from collections.abc import Iterable, Sequence

from .. import _native

SHOWN = 20
"""Displays cut a list after this many items."""


def literal(value: object) -> str:
    """`repr`, also for numbers past Python's limit on digits."""
    if type(value) is int:
        return _native.decimal(value)
    if type(value) is list:
        return f"[{', '.join(map(literal, value))}]"
    if type(value) is tuple:
        return (
            f"({literal(value[0])},)" if len(value) == 1 else f"({', '.join(map(literal, value))})"
        )
    return repr(value)


def call(name: str, args: Iterable[object], options: dict[str, object]) -> str:
    words = [*map(literal, args), *(f"{key}={literal(value)}" for key, value in options.items())]
    return f"{name}({', '.join(words)})"


def number(value: int) -> str:
    """A number for prose, in full up to 120 digits."""
    return _native.abbreviate(_native.decimal(value))


def short(value: int, width: int = 12) -> str:
    """A number for a table or a picture, such as 1.2×10¹⁰⁰ with ≈ where it is rounded."""
    digits = _native.decimal(value)
    if len(digits) <= width:
        return digits
    sign = "≈" if digits[2:].strip("0") else ""
    factor = "" if digits[:2] == "10" else f"{digits[0]}.{digits[1]}×".replace(".0", "")
    return f"{sign}{factor}10{superscript(len(digits) - 1)}"


def superscript(value: int) -> str:
    return str(value).translate(str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"))


def count_of(count: int, noun: str) -> str:
    amount = f"{count:,}" if count < 10**15 else number(count)
    return f"{amount} {noun}" if count == 1 else f"{amount} {noun}s"


def join(items: Iterable[str]) -> str:
    *others, last = list(items) or ["nothing"]
    return f"{', '.join(others)} and {last}" if others else last


def first_few(items: Sequence[str], most: int) -> str:
    """Items between commas, ending in an ellipsis if there are more than `most`."""
    return ", ".join(items if len(items) <= most else [*items[:most], "…"])


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def cut(text: str, width: int) -> str:
    return text if len(text) <= width else text[: width - 1] + "…"
