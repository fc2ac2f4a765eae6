from ..._core.marking import ON_SQUARES, Marking
from .position import Chomp


class ChompMarking(Marking[Chomp]):
    FORMS = ("bite at …",)
    ON_NAMES = ON_SQUARES
    VERBS = ("bite", "take", "remove")
