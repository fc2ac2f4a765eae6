"""A short tour of an installed package, which needs nothing else. Run it away from the checkout."""

import importlib.metadata
import importlib.util
import pickle
import sys
from pathlib import Path

import bouton
from bouton import Game, LimitError, Nim, Northcott, OctalGame, Worksheet, exercise, limits, search

package = Path(bouton.__file__).parent
assert "site-packages" in package.parts, f"{package} is not installed"
for name in "py.typed", "_native.pyi", "__init__.pyi", "_widget/board.js", "_widget/board.css":
    assert (package / name).is_file(), name
installed = importlib.metadata.distribution("bouton")
assert installed.version == bouton.__version__
files = {file.name: file for file in installed.files}
assert {"LICENSE-MIT", "LICENSE-APACHE"} <= set(files)
notices = files["LICENSE-THIRD-PARTY.yml"].read_text("utf-8")
assert "package_name: pyo3" in notices
assert "NOT FOUND" not in notices

position = Nim([12, 19, 27])
assert str(position.best_move()) == "take 4 from heap A"
assert "<svg" in position.draw().to_svg()
assert "take 4 from heap A" in position.explain().to_html()
assert search(Nim([7, 8, 9])).grundy == 7 ^ 8 ^ 9
assert Game(lambda n: range(max(n - 3, 0), n))(21).grundy == 1
assert OctalGame("0.127").period().start == 46_578
assert bouton.Chomp.bar(9, 9).grundy == 20
assert bouton.Cram(5, 6).grundy == 2
assert bouton.Cram(1, 101).grundy == OctalGame("0.07")([101]).grundy
assert bouton.Cram(10**9, 10**9).play("A0 A1").best_move().second == (10**9 - 1, 10**9 - 1)
assert bouton.nim_product(2**32, 2**32) == 3 * 2**31
assert bouton.nim_product(2**64, 2**64) == 3 * 2**63
assert bouton.CoinTurningGame("mogul").values(24)[-1] < 2**12
assert bouton.CoinTurningGame(lambda n: [[m] for m in range(1, n)]).values(3) == [0, 1, 2]
assert bouton.TartanGame("rugs")(heads=[(2**40, 2)]).best_move() is not None
assert bouton.Hackenbush.stalks([50_000, 3]).grundy == 50_000 ^ 3

mixed = Nim([10**5000, 2**40]) + Northcott("W..B.") + OctalGame("kayles")([10**100])
assert bouton.from_json(mixed.to_json()) == pickle.loads(pickle.dumps(mixed)) == mixed
assert mixed.play(mixed.best_move()).is_p_position

for too_much in lambda: search(position), lambda: OctalGame("0.6").values(10**12):
    try:
        with limits(positions=10):
            too_much()
    except LimitError:
        continue
    raise AssertionError("a limit was ignored")

try:
    OctalGame("0.6").values(2**40)
except LimitError as error:
    too_long = str(error)
assert "1,099,511,627,776" in too_long

# A browser's stack is small, and running out of it would end Python for good.
asks_itself = Game(lambda n: [n - 1] if n and asks_itself(n - 1).grundy < 2 else [])
nested = 0
for _ in range(100_000):
    nested = (bouton.Split(nested, 0),)
for too_deep in lambda: asks_itself(5000).outcome, lambda: asks_itself(nested):
    try:
        too_deep()
    except RecursionError:
        continue
    raise AssertionError("the depth was not refused")
nested = None
assert asks_itself(50).grundy == 0

# Nothing about a partizan value recurses, however deep it is.
value = bouton.GameValue
deep = value("{" * 20_000 + "*" + "".join(f"|{-step}}}" for step in range(1, 20_001)))
assert pickle.loads(pickle.dumps(deep + 1)) - 1 == deep < 0
assert deep.temperature > 0
deep = None
assert str(value("{0, -1 | 1, *}") + 2**64 + value("*4294967296")) == f"{2**64}↑*4294967296"
assert value("{3||2|-4}").cool(2) == value("{0|^}").atomic_weight == value("2*").reduced()
assert "simplicity rule" in bouton.simplify_form("{1/4, 0 | 1}").to_html()
assert "temperature 1" in value("{2|0}").thermograph().to_svg()
assert "game tree of ↑" in value("^").tree().to_svg()

# A seed gives the same exercise on every platform.
task = exercise(Nim, seed=4, misere=True, trap="misere-differs")
assert task.position == Nim([1, 1, 9, 1], misere=True)
assert r"\begin{tikzpicture}" in Worksheet([task]).to_latex(key=True)

if importlib.util.find_spec("anywidget"):
    assert position.widget().match.play("take 4 from heap A") is not None

print(f"bouton {bouton.__version__} works on {sys.platform}, Python {sys.version.split()[0]}")
