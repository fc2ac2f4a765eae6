"""What the site's page to play on asks of Python. `website/tests` has the page itself."""

import json
import tomllib
from pathlib import Path

import pytest
from bouton._games.catalog import GAMES, parse
from bouton._web import Page

MENU = tomllib.loads((Path(__file__).parents[1] / "website/games.toml").read_text("utf-8"))["games"]
each_entry = pytest.mark.parametrize("entry", MENU, ids=lambda entry: entry["name"])


def ask(action, **settings):
    question = {"action": action, "mode": "computer", "misere": False, "ask": ""} | settings
    return json.loads(Page().answer(json.dumps(question)))


def test_the_menu_has_every_game():
    assert {entry["game"] for entry in MENU} == set(GAMES)


@each_entry
def test_an_example_can_be_won_and_opens_in_every_mode(entry):
    assert parse(entry["game"], entry["position"]).outcome.name == "N"
    modes = "computer", "second", "friend", "steps", "exercise"
    widgets = [ask("open", **entry, mode=mode).get("widget") for mode in modes]
    assert widgets == ["board", "board", "board", "steps", "exercise"]


@each_entry
@pytest.mark.parametrize(("mode", "outcome"), [("computer", "N"), ("second", "P")])
def test_the_visitor_can_win_a_random_position(entry, mode, outcome):
    text = ask("make up", **entry, mode=mode)["position"]
    assert parse(entry["game"], text).outcome.name == outcome


def test_a_fault_gives_no_advice_that_needs_python():
    fault = ask("open", game="chomp", position="30x30", mode="second")["fault"]
    assert fault.startswith("This is out of reach")
    assert "limits" not in fault
