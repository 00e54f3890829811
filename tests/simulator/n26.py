"""A club that plays the 2026 edition: battles, and then each gang's Post-cycle Sequence."""

import datetime as dt

from gangwar.engine.formats.n26.care import doomed
from gangwar.engine.formats.n26.composition import heirs
from gangwar.engine.formats.n26.progress import cycles_owed
from gangwar.engine.rules.kit.loadouts import wants_a_set
from gangwar.engine.season.progress import last_cycle
from gangwar.names import fold
from gangwar.ruleset import edition
from tests.simulator.clubs import FRESH_START, Season
from tests.simulator.player import MOST_FIGHTERS, SPARE, Player

LISTS = list(edition("n26-1").rules.gang_types)
NIGHTS_A_CYCLE = 2
# The chance of taking up an offer, by its action, or else by the key that it would go under.
APPETITE = {
    "Medical Escort": 0.9, "Fit Bionics": 0.5, "Visit Chop Shop": 0.9, "Work Territory": 0.7,
    "Visit Trading Post": 0.5, "Develop Tactics": 0.2, "Train": 0.1, "Connected": 0.8,
    "Ritual Focus": 0.9, "Lead Ritual": 0.6, "Terrorise Territory": 0.3, "Suit Evolution": 1,
    "Suit Maintenance": 0.3, "use": 0.4, "advances": 0.95, "promote": 0.8, "injuries": 0.6,
    "hire_before": 0, "give": 0.05, "upgrade": 0.3,
}  # fmt: skip
PAID_FOR = ("Medical Escort", "Fit Bionics", "Visit Chop Shop", "Suit Maintenance")
# The chance of answering a question that may be passed over, by its key.
WHIM = {
    "post_cycle": 1, "specialisation": 0.9, "everyone_else_trains": 0.9, "tactics": 0.9,
    "pay_ransom": 0.8, "side_jobs": 0.5, "random": 0.2, "cure": 0.8, "augmented": 1,
    "supplies": 0.2, "took_out": 0.25,
}  # fmt: skip


class N26Player(Player):
    def whim(self, key):
        return WHIM.get(key, super().whim(key))

    def roll(self, question, key):
        if key == "side_jobs":
            return self.dice.choices([1, 2, 3], k=self.dice.randint(1, question.most))
        if self.step == "Lasting Injuries" and key == "roll" and self.dice.random() < 0.15:
            rare = [c.value for c in question.choices if int(c.value) > 60 and not c.objection]
            return int(self.dice.choice(rare)) if rare else super().roll(question, key)
        return super().roll(question, key)

    def number(self, question, key):
        return 1 if key == "supplies" else super().number(question, key)

    def choice(self, question, key):
        legal = [choice.value for choice in question.choices if not choice.objection]
        if key == "post_cycle":
            return legal[-1] if legal else None
        if key == "tactics":
            return self.dice.sample(legal, min(len(legal), question.most, 3))
        if key == "skills" and self.gang.roster[-1].powers:
            return None  # A Wyrd may have taken the power in place of it.
        if "sets" in question.path and (mounts := list(filter(self.is_mount, legal))):
            return mounts[:1]  # A mount that no set names may be on a Heavy weapon's card.
        return super().choice(question, key)

    def is_mount(self, item):
        kind = self.referee.rules.items.get(item)
        return bool(kind and kind.mount)

    def wanted_types(self, legal):
        """Mostly Gangers of the Leader's own faction, so that the roster is in order."""
        gang, listed = self.gang, self.referee.rules.fighter_type_index[self.gang.type].values()
        kinds = {kind.name: kind for kind in listed}
        first = gang.everyone[0].type if gang.everyone else None
        others = [name for name in ("Pious", "Fanatic") if first and not first.is_a([name])]
        legal = [choice for choice in legal if not kinds[choice.value].is_a(others)]
        own = self.referee.rules.gang_types[gang.type].fighter_types
        gangers = sum(f.category == "ganger" and f.type.name in own for f in gang.roster)
        elite = sum(f.category in ("champion", "special") or f.type.xp == 37 for f in gang.roster)
        wanted = ["ganger", "ganger", "prospect"]
        if gangers >= 3 * (elite + 1):
            wanted = ["champion", "special"]
        for pick in ["leader", self.dice.choice(wanted), "ganger", "champion"]:
            if found := [choice for choice in legal if kinds[choice.value].category == pick]:
                return found
        return legal

    def needs_a_set(self, offer):
        """The appetite for a new set: certain for one who owns too much. None is ever dropped."""
        fighter = self.gang.fighters.get(fold(offer.entry.get("fighter", "")), self.gang.roster[-1])
        if not fighter.sets and wants_a_set(fighter, self.referee.rules):
            return 1
        return 0 if offer.entry.get("drop") else super().appetite(offer)

    def appetite(self, offer):
        gang, action = self.gang, offer.entry.get("action")
        key = offer.path[-2] if isinstance(offer.path[-1], int) else offer.path[-1]
        if offer.label.startswith("Describe") or "rules" in offer.entry:
            return 0
        if key == "gear" and "opening" in self.draft:
            return 0  # Its kit is taken on trust, so nothing would object to an illegal choice.
        if key == "sets":
            return self.needs_a_set(offer)
        if key in ("fighters", "hire"):
            kinds = self.referee.rules.gang_types[gang.type].fighter_types.values()
            gangers = [kind.price for kind in kinds if kind.category == "ganger"]
            price = max(gangers or [190])
            if gang.credits + gang.grant < price + 30 or (offer.entry and not gangers):
                return 0
            if offer.entry and not offer.entry.get("via"):
                return 0
            return (1 if key == "fighters" else 0.7) * (len(gang.roster) < MOST_FIGHTERS - 5)
        if action in PAID_FOR and gang.credits < SPARE:
            return 0
        if (action or key) in APPETITE:
            return APPETITE[action or key] * (self.taken[offer.path[:-1]] < 12)
        return super().appetite(offer)


class N26Season(Season):
    """Now and then a gang files no sequence, unless somebody would die of that."""

    player_class = N26Player

    def __init__(self, seed, gangs, battles, ruleset, types=LISTS):
        super().__init__(seed, gangs, battles, ruleset, types)

    def settings(self, rules, types, gangs, seed):
        """A club that plays on for long has more cycles, and not more battles in each."""
        settings = super().settings(rules, types, gangs, seed)
        cycles = self.battles // (gangs // 2) // NIGHTS_A_CYCLE
        if (each_phase := cycles // 2) > rules.season.occupation:
            settings["house_rules"] = {"season": {"occupation": each_phase, "takeover": each_phase}}
        return settings

    def give_a_past(self, number, kind, draft):
        if number % 6 == 3 and any(t.category == "ganger" for t in kind.fighter_types.values()):
            draft["opening"] = {"credits": 450, "reputation": 3}

    def old_hand(self, kind):
        return {"type": kind.name, "xp": 34, "advances": ["Cl"], "injuries": ["Hobbled"]}

    def is_ruined(self, gang):
        has_leader = self.referee.rules.gang_types[gang.type].has_leader
        return has_leader and not (gang.leader or heirs(gang, self.referee.rules))

    def club_night(self, most):
        last, progress = last_cycle(self.referee.rules.season), self.referee.state.progress
        ruined = any(map(self.is_ruined, self.playing))
        if progress.cycle < last and (
            ruined or 1 + self.fought * last // self.battles > progress.cycle
        ):
            self.end_cycle()
            self.ruling("Time moves on", cycle=progress.cycle + 1)
            self.day += dt.timedelta(days=1)
        self.fought += (tonight := self.fight(most))
        self.day += dt.timedelta(days=3)
        return tonight or most  # With nobody left to fight, the season is over.

    def fight(self, most):
        gangs = [gang for gang in self.playing if not self.is_ruined(gang)]
        self.dice.shuffle(gangs)
        pairs = zip(gangs[::2], gangs[1::2], strict=False)
        tables = sorted(sorted(gang.id for gang in pair) for pair in pairs)[:most]
        for table in tables:
            self.battle(self.referee.state.gangs_of(table), scenario="Turf War")
        return len(tables)

    def end_cycle(self):
        if ruined := [gang.id for gang in self.playing if self.is_ruined(gang)]:
            self.ruling("A fresh start", adjust={one: {"credits": FRESH_START} for one in ruined})
            self.day += dt.timedelta(days=1)
        sides = {
            gang.id: {}
            for gang in self.playing
            if cycles_owed(gang) and (doomed(gang) or gang.id in ruined or self.dice.random() < 0.9)
        }
        if sides:
            self.file(f"downtime/{self.day}.yml", {"date": self.day, "gangs": sides})

    def conclude(self):
        self.end_cycle()
        self.ruling("The season is over", cycle="end")
        self.day += dt.timedelta(days=1)
