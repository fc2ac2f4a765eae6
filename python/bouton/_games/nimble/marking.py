from ..nim.marking import DisguiseMarking


class NimbleMarking(DisguiseMarking):
    FORMS = ("move a coin from square … to square …",)
    VERBS = ("move", "slide", "take")
