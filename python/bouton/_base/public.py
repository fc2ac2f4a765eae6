from typing import TypeVar

T = TypeVar("T")


def public(member: T) -> T:
    """Make pickles, tracebacks and help() name the public place, which will not move."""
    member.__module__ = "bouton"
    return member
