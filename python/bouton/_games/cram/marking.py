from ..._core.marking import Marking
from .position import Cram


class CramMarking(Marking[Cram]):
    FORMS = ("cover … and …",)
    MAY_NAME_ONE_WIN = True
    VERBS = ("cover", "take")
