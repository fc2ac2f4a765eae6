from ..._core.marking import TAKING, Marking
from .position import Wythoff


class WythoffMarking(Marking[Wythoff]):
    FORMS = ("take … from heap …", "take … from both heaps")
    VERBS = (*TAKING, "slide")
