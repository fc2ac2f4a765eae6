"""Among a thousand questions, an error has to say which one it is about."""

from collections.abc import Iterator
from contextlib import contextmanager

from ..._base.text import cut


def called(topic: str) -> str:
    return f"the topic {cut(repr(topic), 60)}"


@contextmanager
def naming(place: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        error.add_note(f"This happened in {place}.")
        raise
