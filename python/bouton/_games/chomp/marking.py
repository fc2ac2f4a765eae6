from ..._core.marking import Marking
from .position import Chomp


class ChompMarking(Marking[Chomp]):
    FORMS = ("bite at …",)
    VERBS = ("bite", "take", "remove")
