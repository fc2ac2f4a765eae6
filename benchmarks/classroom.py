"""Setting and marking a class, through `Assignment` and by hand."""

from typing import Any

import bouton as b

GAMES: list[Any] = [
    b.Nim,
    b.Nimble,
    b.TurningTurtles,
    b.Northcott,
    b.Staircase,
    b.SilverDollar,
    b.MooreNim,
    b.Wythoff,
    b.SubtractionGame([1, 3, 4]),
    b.OctalGame("kayles"),
]
Rows = list[dict[str, object]]


def exercises(student: int) -> list[b.Exercise]:
    return [b.exercise(game, seed=student) for game in GAMES]


def answers(students: int) -> Rows:
    """Every other student plays the best move, and the others the first."""
    rows: Rows = []
    for student in range(students):
        rows.append({"student": student})
        for number, item in enumerate(exercises(student), 1):
            move = item.position.best_move() if student % 2 else item.position.moves()[0]
            rows[-1] |= {f"{number} outcome": "N", f"{number} move": str(move)}
    return rows


def by_hand(rows: Rows) -> list[float]:
    return [
        sum(
            item.grade(row[f"{number} outcome"], row[f"{number} move"]).score
            for number, item in enumerate(exercises(student), 1)
        )
        for student, row in enumerate(rows)
    ]


def by_assignment(rows: Rows) -> list[float]:
    homework = b.Assignment(lambda student: b.Worksheet(exercises(student)), range(len(rows)))
    return list(homework.grade(rows).values())
