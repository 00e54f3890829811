"""Each sample in docs/recipes.md and docs/house-rules.md does what its page says."""

import pytest

from gangwar.views.export import export
from tests.manual.samples import run, sections

# Both gangs start with 200 credits and 1 Reputation. The Queens have won one battle.
OUTCOMES = {
    "XP, rewards and shopping": {
        "queens.credits": 200 + 70 - 5 - 10,
        "queens.stash": ["Stub gun"],
        "queens.fighters.Vex.stats.BS": 2,
    },
    "An injury": {"queens.fighters.Kit.stats.BS": 5, "queens.fighters.Bo.xp": 1 + 2},
    "A trip to the Doc": {"queens.credits": 200 - 70, "queens.fighters.Kit.injuries": ["Hobbled"]},
    "A capture and a ransom": {"dogs.credits": 240, "queens.fighters.Kit.status": "active"},
    "New territory and its income": {
        "queens.territories": ["Gambling Den", "Clinic"],
        "queens.credits": 200 + 9 * 5,
    },
    "A Rare item": {"queens.fighters.Nyx.value": 100 + 120},
    "An item or a fighter that the rules lack": {"queens.credits": 200 - 10 - 50},
    "Something against the rules that we agreed to": {"queens.stash": ["Grav gun"]},
    "My half, before my opponent has written theirs": {"queens.wins": 2, "dogs.losses": 2},
    "A second game on one day, against a guest": {"queens.wins": 1, "queens.losses": 1},
    "A game that does not count": {"queens.battles": 1, "dogs.wins": 0},
    "A report that is weeks late": {"queens.credits": 230},
    "A trade": {"queens.territories": ["Clinic"], "dogs.credits": 260},
    "A gang that joins late, with a past": {"cats.credits": 35, "cats.fighters.Mab.value": 145},
    "A correction, or a player who leaves": {"dogs.withdrawn": True, "queens.fighters.Kit.xp": 3},
}
# Each house rule, with a few more lines that call on it.
HOUSE_RULES = {
    "House rules": (
        "buy: [Lasgun]\nhire: [{name: Pip, type: Little Sister}]\n",
        {"queens.credits": 200 - 10 - 25},
    ),
    "New territories": (
        "territory: [{gain: Toll Bridge}, {gain: Old Shrine}]\n"
        "use: [{territory: Toll Bridge, d6: 5, d3: 2}]\n",
        {"queens.credits": 200 + 3 * 20},
    ),
    "Your own table": ("injuries: [{fighter: Kit, roll: 4}]\n", {"queens.fighters.Kit.stats.M": 4}),
    "A change part of the way through": (
        "# downtime/one.yml\ndate: 2027-02-01\ngangs:\n"
        "  queens: {hire: [{name: Ada, type: Sister, gear: [Heavy stubber]}]}\n",
        {"queens.fighters.Kit.value": 50, "queens.fighters.Ada.value": 60 + 130},
    ),
}


def comes_to(campaign, outcome):
    assert not campaign.errors
    for path, expected in outcome.items():
        found = export(campaign)["gangs"]
        for step in path.split("."):
            found = found[step]
        assert found == expected, path


@pytest.mark.parametrize("heading", sections("recipes.md"))
def test_a_recipe(heading, tmp_path):
    comes_to(run(sections("recipes.md")[heading][1], tmp_path), OUTCOMES[heading])


@pytest.mark.parametrize("heading", sections("house-rules.md"))
def test_a_house_rule(heading, tmp_path):
    lines, outcome = HOUSE_RULES[heading]
    comes_to(run(lines + sections("house-rules.md")[heading][1], tmp_path), outcome)
