from ..nim.marking import NimMarking


class NimbleMarking(NimMarking):
    FORMS = ("move a coin from square … to square …",)
    VERBS = ("move", "slide", "take")
