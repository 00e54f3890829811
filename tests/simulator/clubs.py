"""A club that founds gangs and plays night after night, in any kind of campaign."""

import datetime as dt
import random
from unittest.mock import patch

from gangwar.engine.formats import format_named, format_of
from gangwar.engine.formats.gang_war.phases import deadlock
from gangwar.engine.formats.gang_war.progress import war_of
from gangwar.engine.replay.campaign import replay
from gangwar.engine.replay.timeline import Timeline
from gangwar.engine.rules.leadership.succession import contenders
from gangwar.engine.season.progress import last_cycle
from gangwar.files.folder import KINDS, Document, Folder, kind_of, read
from gangwar.files.source import Source
from gangwar.files.writing import dump
from gangwar.problems import Code, errors
from gangwar.ruleset import edition
from tests.simulator.player import SYLLABLES, Player

HOUSES = ["Escher", "Orlock", "Goliath", "Van Saar", "Cawdor", "Delaque"]
OTHERS = ["Palanite Enforcers", "Corpse Grinder Cult", "Chaos Helots", "Genestealer Cult"]
LISTED = [name for name, kind in edition().rules.gang_types.items() if kind.fighter_types]
SCENARIOS = ["Stand-off", "Ambush", "Looters", "Border Dispute", "Sabotage", "Rescue Mission"]
STORY = (
    "The {place} held for {rounds} rounds.\n\nThen *somebody* dropped a lho stick in the sump.\n"
)
FRESH_START = 400


def is_ruined(gang):
    return not (gang.leader or contenders(gang))


class Club:
    player_class = Player

    def __init__(self, seed, gangs, battles, ruleset, types=(*HOUSES, *OTHERS)):
        self.dice = random.Random(seed)
        self.day = dt.date(2027, 1, 4)
        self.battles = battles
        self.lately, self.format = {}, edition(ruleset).format
        settings = {"name": f"Simulated War {seed}", "ruleset": ruleset}
        settings |= self.settings(edition(ruleset).rules, types, gangs, seed)
        self.files = {"campaign.yml": dump(settings)}
        self.referee = replay(read({"campaign.yml": self.files["campaign.yml"].encode()})).referee
        self.player = self.referee.listener = self.player_class(self.dice, self.referee)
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
        timeline = Timeline(folder, self.referee)
        timeline.play()
        if kind in ("downtime", "rulings") and self.looks_like_a_copy(path, draft):
            draft["waive"] = {"filed-twice": "It happened twice"}
        self.files[path] = dump(draft, KINDS[kind])
        assert not errors(timeline.problems), (errors(timeline.problems), self.files[path])

    def looks_like_a_copy(self, path, draft):
        """By chance, a gang may make the same gift two days running."""
        self.lately[path] = dump(draft, KINDS[kind_of(path)]).encode()
        folder = read(dict(list(self.lately.items())[-4:]))
        problems = Timeline(folder, self.referee).problems
        return any((p.file, p.code) == (path, Code.FILED_TWICE) for p in problems)

    def found(self, number, player, gang_type):
        name = f"{self.dice.choice(['Ash', 'Iron', 'Sump', 'Rust', 'Glow'])} Crew {number + 1}"
        draft = {"name": name, "player": player, "type": gang_type}
        kind = self.referee.rules.gang_types[gang_type]
        self.give_a_past(number, kind, draft)
        if draft.keys() & {"opening", "offshoot"}:
            ganger = next(t for t in kind.fighter_types.values() if t.category == "ganger")
            draft["fighters"] = [{"name": "Old Hand"} | self.old_hand(ganger)]
        self.file(f"gangs/crew-{number + 1}.yml", draft)

    def old_hand(self, kind):
        return {"type": kind.name, "xp": 3, "advances": ["Cl"], "injuries": ["Old Battle Wound"]}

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
            if any(is_ruined(gang) and gang.credits < FRESH_START for gang in table):
                tables.remove(table)  # Another table has just sold its last fighter.
                continue
            void = self.dice.random() < 0.03
            self.battle(table, **({"skirmish": "A teaching game"} if void else {}))
        gang = self.dice.choice(self.playing)
        if self.dice.random() < 0.15:
            self.file(f"downtime/{self.day}.yml", {"date": self.day, "gangs": {gang.id: {}}})
        if self.dice.random() < 0.2 and gang.roster:
            self.correct(gang)
        # A gang that is wiped out is staked to a new Leader.
        if ruined := [gang.id for gang in self.playing if is_ruined(gang)]:
            self.ruling("A fresh start", adjust={one: {"credits": FRESH_START} for one in ruined})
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


class War(Club):
    def settings(self, rules, types, gangs, seed):
        allow = [name for name in types if name not in HOUSES]
        return {"minimum_battles": 2 * self.battles + 2, "allow": allow}

    def give_a_past(self, number, kind, draft):
        if number % 4 == 2:
            draft["tactics"] = [f"Card {card}" for card in range(1, 21)]
        estate = ["Turf", "Stronghold", "Refinery", "Clinic"]
        if number % 6 == 3:
            held = [*kind.starting_territories, "Settlement"]
            draft["opening"] = {"credits": 450, "reputation": 3, "territories": held}
        elif number % 6 == 5:
            name = "".join(self.dice.choices(SYLLABLES, k=5)).title()  # Unlike any other's.
            past = {"of": name, "reputation": 7, "territories": estate}
            draft["offshoot"] = past | {"keep": [self.dice.choice(estate)]}

    def sign_a_veteran(self):
        """A lame fighter changes gangs, and is given a new leg. Chance seldom brings either."""
        new, *_, old = sorted(self.playing, key=lambda gang: len(gang.roster))
        fighter = next(f for f in old.roster if f.fit and f.category == "ganger")
        moves = {"fighter": fighter.name, "from": old.id, "to": new.id, "name": "Peg"}
        self.ruling("A signing", transfer=[moves])
        self.day += dt.timedelta(days=1)
        lame = {"Peg": {"add": {"injuries": ["Hobbled"]}}}
        self.ruling("A leg", adjust={new.id: {"add": {"items": ["Bionic leg"]}, "fighters": lame}})
        self.day += dt.timedelta(days=1)
        fitting = {new.id: {"move": [{"item": "Bionic leg", "to": "Peg"}]}}
        with patch.object(self.referee, "listener", None):  # The player might give the leg away.
            self.file(f"downtime/{self.day}.yml", {"date": self.day, "gangs": fitting})
        self.day += dt.timedelta(days=1)

    def conclude(self):
        self.sign_a_veteran()
        state, war = self.referee.state, war_of(self.referee.state)
        minimum = self.referee.settings.minimum_battles
        self.drift_away(format_of(self.referee).standings(self.referee)[-1])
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
        order = [gang.id for gang in format_of(self.referee).standings(self.referee)]
        rest = [gang.id for gang in self.playing if gang.id not in war.had_apotheosis]
        self.ruling("Last orders", tiebreak=order, **{"pass": rest})
        assert not deadlock(self.referee)
        self.day += dt.timedelta(days=7)
        self.battle(state.gangs_of(war.top_dogs), decisive=True)


class Season(Club):
    """The cycles are spread evenly over the battles that are asked for."""

    fought = 0

    def settings(self, rules, types, gangs, seed):
        kinds = [rules.gang_types[name] for name in types]
        return format_named(self.format).draw(rules, kinds, gangs, seed)

    def give_a_past(self, number, kind, draft):
        """Three Houses start with what favours them, since those boons seldom come into play."""
        listed, free = self.referee.rules.territories, self.referee.state.unclaimed
        if kind.name in ("Escher", "Orlock", "Van Saar"):
            held = [land.name for land in free if kind.name in listed[land.name].enhanced]
            draft["opening"] = {"credits": 450, "reputation": 3, "territories": held}
        if number % 4 == 3 and not kind.outlaw:
            draft["outlaw"] = True

    def club_night(self, most):
        last, progress = last_cycle(self.referee.rules.season), self.referee.state.progress
        if 1 + self.fought * last // self.battles > progress.cycle:
            self.ruling("Time moves on", cycle=progress.cycle + 1)
            self.day += dt.timedelta(days=1)
            sides = {gang.id: {} for gang in self.playing}
            self.file(f"downtime/{self.day}.yml", {"date": self.day, "gangs": sides})
            self.day += dt.timedelta(days=1)
        self.fought += (tonight := super().club_night(most))
        return tonight

    def conclude(self):
        self.drift_away(format_of(self.referee).standings(self.referee)[-1])
        self.ruling("The season is over", cycle="end")
        self.day += dt.timedelta(days=1)
