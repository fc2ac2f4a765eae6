from ..nim.marking import DisguiseMarking


class TurningTurtlesMarking(DisguiseMarking):
    FORMS = ("turn coin …", "turn coins … and …")
    VERBS = ("turn", "flip")
    MOVE_IS_A_SET = True
