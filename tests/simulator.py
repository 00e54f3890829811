"""Plays legal campaigns by answering the engine's own questions and taking up its offers.

It knows no rule. Its few judgements are a careful player's: keep enough back for the Doc, and do
not let the roster or the Stash grow without end.

    python -m tests.simulator FOLDER --battles 300 --gangs 12 --seed 1
"""

import datetime as dt
import random
from collections import Counter
from itertools import chain, count
from pathlib import Path

import click

from gangwar.engine.formats.gang_war.course import war_of
from gangwar.engine.formats.gang_war.phases import deadlock
from gangwar.engine.formats.gang_war.ranking import standings
from gangwar.engine.replay.campaign import replay, resume
from gangwar.engine.rules.leadership.succession import contenders
from gangwar.files.folder import KINDS, Document, Folder, kind_of, read
from gangwar.files.source import Source
from gangwar.files.writing import dump
from gangwar.problems import errors
from gangwar.ruleset import edition

HOUSES = ["Escher", "Orlock", "Goliath", "Van Saar", "Cawdor", "Delaque"]
OTHERS = ["Palanite Enforcers", "Corpse Grinder Cult", "Chaos Helots", "Genestealer Cult"]
LISTED = [name for name, kind in edition().rules.gang_types.items() if kind.fighter_types]
SYLLABLES = ["Bra", "Ve", "Ko", "Zi", "Mu", "Dra", "Ny", "Sko", "Ta", "Gri", "Fe", "Lo", "Ru"]
ENDINGS = ["x", "kk", "sh", "lla", "g", "nn", "zz", "rt", "ë", "ck", "m"]
SCENARIOS = ["Stand-off", "Ambush", "Looters", "Border Dispute", "Sabotage", "Rescue Mission"]
STORY = (
    "The {place} held for {rounds} rounds.\n\nThen *somebody* dropped a lho stick in the sump.\n"
)
BY_FIGHTER = (("extra_xp",), ("took_out",), ("sides",))
MOST_FIGHTERS = 15
MOST_TERRITORIES = 6
SPARE = 130
"""Credits kept back for a fee that is rolled after the choice is made."""

# The chance of taking up an offer, by the first word of its label.
APPETITE = {
    "Add": 0.5, "Advance": 0.7, "A": 0.03, "Buy": 0.45, "Collect": 0.9, "Describe": 0.0,
    "Discard": 0.0, "Exploit": 0.9, "Gain": 0.08, "Give": 0.5, "Hire": 0.0, "Lose": 0.004,
    "Medical": 0.9, "Move": 0.03, "Pay": 0.8, "Pillage": 0.03, "Post": 0.02, "Promote": 0.7,
    "Ransom": 0.3, "Release": 0.1, "Remove": 0.1, "Roll": 0.4, "Seek": 0.3, "Sell": 0.4,
    "Steal": 0.07, "Swap": 0.2, "Take": 0.7, "Use": 0.95, "Work": 0.9,
    "Choose": 0.3, "Price": 0.0, "Rehome": 0.1, "Strike": 0.3, "Upgrade": 0.1,
}  # fmt: skip
# The chance of answering a question that may be passed over, by its key.
WHIM = {
    "by": 0.5, "for": 0.8, "to": 0.8, "via": 0.8, "owner": 1, "skills": 1, "rescued": 0.4,
    "retire": 0.02, "webbed": 0.1, "gear_lost": 0.1, "specialist": 0.2, "promote": 0.8,
    "reroll": 0.5, "items": 0.5, "territories": 0.2, "credits": 0.9, "reputation": 0.7,
    "extra_xp": 0.2, "took_out": 0.1, "sides": 1, "with": 0.3, "fitted_to": 1, "powers": 0.8,
    "profile": 0.7, "master_crafted": 0.2,
}  # fmt: skip


def put(draft, path, value):
    """Write an answer into a draft, making whatever blocks and lists lead to it."""
    step, *rest = path
    if isinstance(step, int):
        draft += [None] * (step + 1 - len(draft))
    if not rest:
        draft[step] = value
        return
    wanted = list if isinstance(rest[0], int) else dict
    if not isinstance(draft[step] if isinstance(step, int) else draft.get(step), wanted):
        draft[step] = wanted()
    put(draft[step], tuple(rest), value)


class Player:
    """Listens to the referee, and writes what it answers into a draft."""

    def __init__(self, dice, referee):
        self.dice, self.referee = dice, referee
        self.serial = count(1)
        self.open({})

    def open(self, draft):
        self.draft, self.taken = draft, Counter()

    def begin(self, gang, step):
        self.gang, self.step = gang, step.title

    def question(self, question):
        if question.answer is not None:
            return None
        key = next(step for step in reversed(question.path) if isinstance(step, str))
        group = question.path[-2] if question.path[-2:-1] in BY_FIGHTER else key
        if not question.least and self.dice.random() >= WHIM.get(group, 0):
            return None
        answer = getattr(self, question.shape.replace("dice", "roll"))(question, group)
        if answer is not None:
            put(self.draft, question.path, answer)
        return answer

    def entry_at(self, path):
        node = self.draft
        for step in path[:-1]:
            node = node[step]
        return node

    def roll(self, question, key):
        barred = {choice.value for choice in question.choices if choice.objection}
        if key == "reaction" and not self.referee.state.for_hire:
            return 3  # Leaders are seldom ousted, so the first is always left for hire.
        throws = [face for face in question.die.throws if str(face) not in barred]
        if question.listed:
            return self.dice.choices(throws, k=self.dice.randint(question.least, question.most))
        return self.dice.choice(throws)

    def choice(self, question, key):
        legal = [choice for choice in question.choices if not choice.objection]
        if key == "crew":
            names = [choice.value for choice in legal]
            return self.dice.sample(names, min(len(names), self.dice.randint(6, 10))) or ["all"]
        if key == "took_out":
            fallen = [*chain(*self.entry_at(question.path[:-1]).get(key, {}).values())]
            legal = [choice for choice in legal if choice.value not in fallen]
        if key == "type":
            legal = self.wanted_types(legal) or legal
        if key == "retire" and len(self.gang.roster) < 8:
            return None
        if key == "territories":
            taker = self.referee.gang(self.entry_at(question.path)["to"])
            legal *= len(taker.territories) < MOST_TERRITORIES
        if not legal:
            return None
        if key == "take" and question.least > 1:
            return self.dice.sample([choice.value for choice in legal], question.least)
        name = self.dice.choice(legal).value
        return [name] if question.listed else name

    def wanted_types(self, legal):
        types = self.referee.rules.fighter_type_index[self.gang.type].values()
        category = {kind.name: kind.category for kind in types}
        wanted = ["ganger"] * 6 + ["juve", "juve", "prospect", "champion", "champion"]
        wanted += ["hired-gun", "hanger-on", "special"] * (self.step != "Fighters")
        if self.step == "Fighters":
            wanted = ["champion"] if len(self.gang.roster) == 4 else wanted[:-2]
        pick = self.dice.choice(wanted) if self.gang.leader else "leader"
        return [c for c in legal if category.get(c.value) == pick] or [
            c for c in legal if category.get(c.value) == "ganger"
        ]

    def number(self, question, key):
        if key == "extra_xp":
            return self.dice.randint(1, 3)
        if key == "reputation":
            return self.dice.choice([-1, 1, 1, 2, 2, 3])
        entry = self.entry_at(question.path) if self.step != "Rewards" else {}
        if "ransom" in entry:
            name = entry["ransom"].rpartition("/")[2]
            owner = next(captive.gang for captive in self.gang.captives if captive.name == name)
            return min(owner.credits, 40)
        if "action" in entry or self.step == "Trade":
            return min(self.gang.credits, 10 * self.dice.randint(1, 5))
        return 10 * self.dice.randint(2, 10)

    def text(self, question, key):
        if key == "in":
            return f"Neutral {self.dice.randint(1, 9)}"
        name = self.dice.choice(SYLLABLES) + self.dice.choice(ENDINGS)
        known = {fighter.name for fighter in self.gang.fighters.values()}
        return f"{name} {next(self.serial)}" if name in known else name

    def names(self, question, key):
        return None

    def flag(self, question, key):
        return True

    def offers(self, offers):
        legal = [offer for offer in offers if not offer.objection]
        self.dice.shuffle(legal)
        legal.sort(key=lambda offer: not offer.label.startswith("Medical"))
        for offer in legal:
            if self.dice.random() < self.appetite(offer):
                self.taken[offer.path[:-1]] += 1
                put(self.draft, offer.path, dict(offer.entry))
                return offer
        return None

    def appetite(self, offer):
        gang, verb = self.gang, offer.label.split()[0]
        key = offer.path[-2] if isinstance(offer.path[-1], int) else offer.path[-1]
        already = self.taken[offer.path[:-1]]
        usual = APPETITE[verb]
        if key in ("fighters", "hire", "hire_before") and verb != "Describe":
            if not gang.leader:
                return 1
            if offer.entry:
                return 0.5 * (gang.credits > 300 and len(gang.roster) < MOST_FIGHTERS)
            eager = {"fighters": 1, "hire": 0.8, "hire_before": 0.05}[key]
            return eager * (
                len(gang.roster) < (8 if key == "fighters" else 13) and gang.credits > SPARE
            )
        if key == "injuries" and verb == "Roll":
            return 1
        if key == "upgrades":
            return 0.7 * (gang.credits > 300 and already < 5)
        if key == "more":
            return usual if already else 1
        if key == "recruits":
            return usual and len(gang.roster) < MOST_FIGHTERS
        if key in ("gear", "stash", "buy") and self.step not in ("Income", "Reinforcements"):
            rich = gang.credits > (400 if self.step == "Fighters" else SPARE)
            return usual * (rich and already < 3)
        if key == "items":
            return 0.08
        if verb in ("Medical", "Take", "Pay"):
            return usual * (gang.credits >= SPARE)
        if key == "actions" and verb == "Buy":
            return usual * (gang.credits >= SPARE and len(gang.roster) < MOST_FIGHTERS)
        if verb == "Pillage" and self.referee.rules.territories[offer.entry["pillage"]].home:
            return 0.2
        if verb == "Discard":
            holder = next((f for f in gang.roster if f.name == offer.entry.get("from")), None)
            return 0.9 * (len(holder.gear) > 6 if holder else len(gang.stash) > 8)
        if verb in ("Gain", "Steal"):
            room = len(gang.territories) < MOST_TERRITORIES
            return usual * room * (2 if offer.entry.get("gain") else 1)
        return usual * (already < 4)


class Simulation:
    def __init__(self, seed, gangs, minimum, ruleset="gang-war-1", types=(*HOUSES, *OTHERS)):
        self.dice = random.Random(seed)
        self.day = dt.date(2027, 1, 4)
        settings = {"name": f"Simulated War {seed}", "minimum_battles": minimum, "ruleset": ruleset}
        settings["allow"] = [name for name in types if name not in HOUSES]
        self.files = {"campaign.yml": dump(settings)}
        self.referee = replay(read({"campaign.yml": self.files["campaign.yml"].encode()})).referee
        self.player = self.referee.listener = Player(self.dice, self.referee)
        for number in range(gangs):
            # The first two share a player, where that leaves someone else to be Top Dog.
            player = max(number, 1) if gangs > 2 else number + 1
            self.found(number, f"player-{player}", types[(number + seed) % len(types)])

    def file(self, path, draft):
        kind = kind_of(path)
        self.player.open(draft)
        folder, document = Folder(), Document(Source(path), KINDS[kind].model_validate(draft))
        getattr(folder, kind).append(document)
        self.referee.problems.clear()
        resume(self.referee, folder)
        self.files[path] = dump(draft, KINDS[kind])
        assert not errors(self.referee.problems), (errors(self.referee.problems), self.files[path])

    def found(self, number, player, gang_type):
        name = f"{self.dice.choice(['Ash', 'Iron', 'Sump', 'Rust', 'Glow'])} Crew {number + 1}"
        draft = {"name": name, "player": player, "type": gang_type}
        if number % 4 == 2:
            draft["tactics"] = [f"Card {card}" for card in range(1, 21)]
        estate = ["Turf", "Stronghold", "Refinery", "Clinic"]
        kind = self.referee.rules.gang_types[gang_type]
        if number % 6 == 3:
            held = [*kind.starting_territories, "Settlement"]
            draft["opening"] = {"credits": 450, "reputation": 3, "territories": held}
        elif number % 6 == 5:
            past = {"of": f"Old {name}", "reputation": 7, "territories": estate}
            draft["offshoot"] = past | {"keep": [self.dice.choice(estate)]}
        if draft.keys() & {"opening", "offshoot"}:
            ganger = next(t.name for t in kind.fighter_types.values() if t.category == "ganger")
            record = {"xp": 3, "advances": ["Cl"], "injuries": ["Old Battle Wound"]}
            draft["fighters"] = [{"name": "Old Hand", "type": ganger} | record]
        self.file(f"gangs/crew-{number + 1}.yml", draft)

    @property
    def playing(self):
        return [gang for gang in self.referee.state.gangs.values() if not gang.withdrawn]

    def battle(self, table, decisive=False, **keys):
        ids = [gang.id for gang in table]
        draft = {
            "date": self.day,
            "scenario": self.dice.choice(SCENARIOS),
            "winner": self.dice.choice(ids * 3 + ["draw"] * (not decisive)),
            "gangs": {gang_id: {} for gang_id in ids},
        }
        if self.dice.random() < 0.3:
            place = self.dice.choice(["bridge", "gantry", "vault"])
            draft["story"] = STORY.format(place=place, rounds=self.dice.randint(2, 7))
        self.file(f"battles/{self.day}-{'-v-'.join(ids)}.yml", draft | keys)

    def ruling(self, reason, **keys):
        name = reason.lower().replace(" ", "-")
        self.file(f"rulings/{self.day}-{name}.yml", {"date": self.day, "reason": reason} | keys)

    def club_night(self, most):
        """Returns how many battles were fought."""
        gangs = self.playing
        self.dice.shuffle(gangs)
        tables = []
        while len(gangs) > 1 and len(tables) < most:
            size = 3 if len(gangs) > 2 and self.dice.random() < 0.05 else 2
            tables.append(sorted((gangs.pop() for _ in range(size)), key=lambda gang: gang.id))
        for table in sorted(tables, key=lambda table: [gang.id for gang in table]):
            void = self.dice.random() < 0.03
            self.battle(table, **({"skirmish": "A teaching game"} if void else {}))
        gang = self.dice.choice(self.playing)
        if self.dice.random() < 0.15:
            self.file(f"downtime/{self.day}.yml", {"date": self.day, "gangs": {gang.id: {}}})
        if self.dice.random() < 0.2 and gang.roster:
            self.correct(gang)
        # A gang that is wiped out is staked to a new Leader.
        if ruined := [g.id for g in self.playing if not g.leader and not contenders(g)]:
            self.ruling("A fresh start", adjust={gang_id: {"credits": 400} for gang_id in ruined})
        self.day += dt.timedelta(days=self.dice.choice([3, 4, 7]))
        return len(tables)

    def correct(self, gang):
        fighter = self.dice.choice([f for f in gang.roster if f.injuries] or gang.roster)
        mend = {"xp": 1, "value": 5, "stats": {"Cl": 1}, "add": {"skills": ["Dodge"]}}
        if fighter.injuries:
            mend["remove"] = {"injuries": [fighter.injuries[0].name]}
        change = {"credits": 10, "draws": 1, "fighters": {fighter.name: mend}}
        self.ruling("A slip", adjust={gang.id: change})

    def drift_away(self, gang):
        """A player leaves one side unfinished, and then the campaign, if it can spare them."""
        if len({other.player for other in self.playing if other is not gang}) < 2:
            return
        host = next(other for other in self.playing if other is not gang)
        sides = {host.id: {}, gang.id: {"unfinished": True}}
        self.battle([host, gang], gangs=sides)
        self.ruling("Moved away", withdraw=[gang.id])
        self.day += dt.timedelta(days=7)

    def conclude(self):
        state, war = self.referee.state, war_of(self.referee.state)
        minimum = self.referee.settings.minimum_battles
        self.drift_away(standings(self.referee)[-1])
        if late := [gang.id for gang in self.playing if gang.battles < minimum]:
            behind = {
                gang.id: {"draws": minimum - gang.battles}
                for gang in self.playing
                if gang.id in late
            }
            self.ruling("Time is up", adjust=behind)
        self.day += dt.timedelta(days=7)
        owed = [gang for gang in self.playing if gang.id not in war.had_apotheosis]
        if len(owed) > 1:
            self.battle(owed[:2])
        self.day += dt.timedelta(days=7)
        order = [gang.id for gang in standings(self.referee)]
        rest = [gang.id for gang in self.playing if gang.id not in war.had_apotheosis]
        self.ruling("Last orders", tiebreak=order, **{"pass": rest})
        assert not deadlock(self.referee)
        self.day += dt.timedelta(days=7)
        self.battle(state.gangs_of(war.top_dogs), decisive=True)


def play_out(seed, battles, gangs, conclude, **campaign):
    simulation = Simulation(seed, gangs, minimum=2 * battles + 2, **campaign)
    while battles > 0:
        battles -= simulation.club_night(battles)
    if conclude:
        simulation.conclude()
    return simulation


def simulate(seed=1, battles=30, gangs=6, conclude=False, **campaign):
    """A campaign's files, as `{path: text}`. `conclude` plays on from there to an Overlord."""
    return play_out(seed, battles, gangs, conclude, **campaign).files


def write(files, folder):
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, encoding="utf-8")


@click.command()
@click.argument("folder", type=Path)
@click.option("--seed", default=1)
@click.option("--battles", default=30)
@click.option("--gangs", default=6)
@click.option("--conclude", is_flag=True)
def main(folder, **options):
    write(simulate(**options), folder)


if __name__ == "__main__":
    main()
