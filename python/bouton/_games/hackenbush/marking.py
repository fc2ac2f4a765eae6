from ..._core.marking import Marking
from .position import Hackenbush


class HackenbushMarking(Marking[Hackenbush]):
    FORMS = ("cut the edge from … to …",)
    VERBS = ("cut", "remove", "take")
