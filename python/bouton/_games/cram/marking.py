from ..._core.marking import ON_SQUARES, Marking
from .position import Cram


class CramMarking(Marking[Cram]):
    FORMS = ("cover … and …",)
    MAY_NAME_ONE_WIN = True
    ON_NAMES = ON_SQUARES
    VERBS = ("cover", "take")
