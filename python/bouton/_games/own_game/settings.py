"""The options of a `Game`, beside its function."""

import sysconfig
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from ..._base.inputs import flag, wrong_type


class Settings(NamedTuple):
    name: str | None = None
    description: str | None = None
    picture: Callable[[Any], object] | None = None
    move_text: Callable[[Any, Any], str] | None = None
    finite: bool = False

    def checked(self) -> "Settings":
        for name, text in ("name", self.name), ("description", self.description):
            if not isinstance(text, str | None):
                raise wrong_type(name, "text", text)
        for name, function in ("picture", self.picture), ("move_text", self.move_text):
            if not (function is None or callable(function)):
                raise wrong_type(name, "a function", function)
        return self._replace(finite=flag(self.finite, "finite"))

    def given(self) -> dict[str, Any]:
        """Those that are not at their defaults."""
        values = self._asdict().items()
        return {name: value for name, value in values if value != self._field_defaults[name]}


def own_docstring(function: Any) -> str:
    """The docstring of a function, unless it is a library's method, such as `graph.successors`."""
    if not hasattr(function, "__code__"):
        return ""
    libraries = tuple(map(sysconfig.get_path, ("stdlib", "purelib", "platlib")))
    is_borrowed = hasattr(function, "__self__") and function.__code__.co_filename.startswith(
        libraries
    )
    return "" if is_borrowed else function.__doc__ or ""


class Decorator:
    """Lets `@Game(finite=True)` stand above a function, as `@Game` does."""

    if not TYPE_CHECKING:  # A type checker allows __new__ to give only an instance.

        def __new__(cls, *arguments: object, **settings: object) -> object:
            lacks_function = settings and not arguments and "options" not in settings
            return partial(cls, **settings) if lacks_function else super().__new__(cls)
