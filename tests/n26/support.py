"""Tiny N26 campaigns, in the verbs of `tests.support`. Both gangs join with an `opening`."""

from tests.support import War

LAND = "Tunnels, Tunnels, Generatorium, Corpse Farm, Fence Hangout, Bounty Den"
GANGS = {
    # Worth 135 + 100 + 2 x 40 + 25 + 30 = 370, with 61, 37, 13, 13, 1 and 4 XP.
    "wasps": """
        name: Sump Wasps, player: yellow, type: Escher,
        opening: {credits: 300, reputation: 4, territories: []},
        fighters: {
          Regina: {type: Gang Queen}, Sting: {type: Gang Matriarch},
          Ada: {type: Gang Sister}, Bo: {type: Gang Sister},
          Mite: {type: Little Sister}, Dart: {type: Wyld Runner}}""",
    # Worth 115 + 100 + 2 x 40 + 20 = 315.
    "moles": """
        name: Slag Moles, player: brown, type: Orlock,
        opening: {credits: 300, reputation: 4, territories: []},
        fighters: {
          Gaffer: {type: Road Captain}, Shovel: {type: Road Sergeant},
          Dig: {type: Gunner}, Delve: {type: Gunner}, Pup: {type: Greenhorn}}""",
    "crows": """
        name: Vent Crows, player: black,
        opening: {credits: 300, reputation: 4, territories: []}""",
}
INCOME = 15 + 10 * 4
"""What a Settlement and 4 Reputation pay in a cycle."""


class Season(War):
    gangs = GANGS

    def __init__(self, settings=""):
        usual = "ruleset: n26-1, minimum_battles: null, leadership_challenges: null"
        super().__init__(f"{usual}, territories: [{LAND}]")
        self.settle(settings)

    def crows(self, gang_type, keys="", **types):
        """A third gang joins as it stands. Each fighter is a type, and perhaps more keys."""
        fighters = {name: f"type: {text}" for name, text in types.items()}
        return self.gang("crows", f"type: {gang_type}, {keys}", **fighters)

    def new_crows(self, gang_type, keys="", **types):
        return self.crows(gang_type, f"opening: null, {keys}", **types)

    def fight(self, keys="", **sides):
        """A battle for the Tunnels, unless it names another stake."""
        return self.battle(keys if "stake" in keys else f"stake: Tunnels, {keys}", **sides)

    def post_cycle(self, cycle=1, **sides):
        sides = sides or {"wasps": ""}
        return self.downtime(**{gang: f"post_cycle: {cycle}, {s}" for gang, s in sides.items()})

    def says(self, code):
        """The messages of every problem with this code, where there is no error."""
        assert not self.campaign.errors, self.campaign.errors
        return [problem.message for problem in self.campaign.problems if str(problem.code) == code]


def act(*entries):
    """`actions`, from entries such as `Ada, action: Train`."""
    return f"actions: [{', '.join(f'{{fighter: {entry}}}' for entry in entries)}]"
