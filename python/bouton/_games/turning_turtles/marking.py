from ..nim.marking import NimMarking


class TurningTurtlesMarking(NimMarking):
    FORMS = ("turn coin …", "turn coins … and …")
    VERBS = ("turn", "flip")
    MOVE_IS_A_SET = True
