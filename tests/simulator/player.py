"""A player who knows no rule, and answers the referee at random."""

from collections import Counter
from itertools import chain, count

from gangwar.engine.asking.questions import Listener
from gangwar.engine.rules.fighters.ratios import out_of_ratio
from gangwar.engine.rules.kit.loadouts import may_have_sets

SYLLABLES = ["Bra", "Ve", "Ko", "Zi", "Mu", "Dra", "Ny", "Sko", "Ta", "Gri", "Fe", "Lo", "Ru"]
ENDINGS = ["x", "kk", "sh", "lla", "g", "nn", "zz", "rt", "ë", "ck", "m"]
BY_FIGHTER = (("extra_xp",), ("took_out",), ("sides",))
MOST_FIGHTERS = 15
MOST_TERRITORIES = 6
SPARE = 130
"""Credits kept back for a fee that is rolled after the choice is made."""
DEAREST_DOC = 180

# The chance of taking up an offer, by the first word of its label.
APPETITE = {
    "Add": 0.5, "Advance": 0.7, "A": 0.03, "Buy": 0.45, "Collect": 0.9, "Describe": 0.0,
    "Discard": 0.0, "Exploit": 0.9, "Gain": 0.08, "Give": 0.5, "Hire": 0.0, "Lose": 0.004,
    "Medical": 0.9, "Move": 0.03, "Pay": 0.8, "Pillage": 0.03, "Post": 0.02, "Promote": 0.7,
    "Ransom": 0.3, "Release": 0.1, "Remove": 0.1, "Roll": 0.4, "Seek": 0.3, "Sell": 0.4,
    "Steal": 0.07, "Swap": 0.2, "Take": 0.7, "Use": 0.95, "Work": 0.9,
    "Choose": 0.3, "Price": 0.0, "Rehome": 0.1, "Strike": 0.3, "Upgrade": 0.1,
    "Claim": 0.4, "Dispose": 0.3, "Haggle": 0.9, "Trade": 0.5,
    "Make": 0.05, "Change": 0.02, "Drop": 0.02, "Keep": 0.0,
}  # fmt: skip
# The chance of answering a question that may be passed over, by its key.
WHIM = {
    "by": 0.5, "for": 0.8, "to": 0.8, "via": 0.8, "owner": 1, "skills": 1, "rescued": 0.4,
    "retire": 0.02, "webbed": 0.1, "gear_lost": 0.1, "specialist": 0.2, "promote": 0.8,
    "reroll": 0.5, "items": 0.5, "territories": 0.2, "credits": 0.9, "reputation": 0.7,
    "extra_xp": 0.2, "took_out": 0.1, "sides": 1, "with": 0.3, "fitted_to": 1, "powers": 0.8,
    "profile": 0.7, "master_crafted": 0.2, "stake": 1, "recruit_roll": 0.9, "workers": 0.9,
    "item": 0.9, "outlaw": 0.15,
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


class Player(Listener):
    """Listens to the referee, and writes what it answers into a draft."""

    def __init__(self, dice, referee):
        self.dice, self.referee = dice, referee
        self.serial = count(1)
        self.open({})

    @property
    def stakes(self):
        """Whether territory is fought for, and so is not simply given."""
        return bool(self.referee.settings.territories)

    def open(self, draft):
        self.draft, self.taken = draft, Counter()

    def begin(self, gang, step):
        self.gang, self.step = gang, step.title

    def question(self, question):
        if question.answer is not None:
            return None
        key = next(step for step in reversed(question.path) if isinstance(step, str))
        group = question.path[-2] if question.path[-2:-1] in BY_FIGHTER else key
        whim = 1 if (self.step, key) == ("Trade", "credits") else self.whim(group)
        if key == "alignment":  # It is rare, and costs the Hangers-on, so just one gang does it.
            whim = not self.referee.state.progress.realigned
        if key in ("with", "master_crafted") and self.has_an_allowance(question.path):
            return None  # Extras could take the gear past it.
        if not question.least and self.dice.random() >= whim:
            return None
        answer = getattr(self, question.shape.replace("dice", "roll"))(question, group)
        if answer is not None:
            put(self.draft, question.path, answer)
        return answer

    def whim(self, key):
        return WHIM.get(key, 0)

    def has_an_allowance(self, path):
        newest = self.gang.roster[-1:]
        return "recruits" in path or any(f.patron or f.type.most_gear for f in newest)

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
        if self.stakes and self.step == "Lasting Injuries" and 55 in throws:
            # Some territories live on captives and on the dead.
            throws += [face for face in [55] * 9 + [66] * 4 if face in throws]
        if key == "recruit_roll":  # All the dice or none, and luckier than most.
            return self.dice.choices([*throws, 6, 6], k=question.most)
        if key == "reroll" and question.die.value == "D66":
            throws = [face for face in throws if face < 55]
        if question.listed:
            return self.dice.choices(throws, k=self.dice.randint(question.least, question.most))
        return self.dice.choice(throws)

    def choice(self, question, key):
        legal = [choice for choice in question.choices if not choice.objection]
        if key == "crew":
            names = [choice.value for choice in legal]
            picked = self.dice.sample(names, min(len(names), self.dice.randint(6, 10)))
            owners = {f.name: f.owner.name for f in self.gang.roster if f.owner}
            return [name for name in picked if owners.get(name, name) in picked] or ["all"]
        if key == "took_out":
            fallen = [*chain(*self.entry_at(question.path[:-1]).get(key, {}).values())]
            legal = [choice for choice in legal if choice.value not in fallen]
        if "sets" in question.path:  # Armour that a set names needs that set from then on.
            legal = [choice for choice in legal if not self.is_armour(choice.value)]
        if key == "type":
            legal = self.wanted_types(legal) or legal
        if key == "retire" and len(self.gang.roster) < 8:
            return None
        if key == "territories":
            taker = self.referee.gang(self.entry_at(question.path)["to"])
            legal *= len(taker.territories) < MOST_TERRITORIES and not self.stakes
        if not legal:
            return None
        if key == "take" and question.least > 1:
            return self.dice.sample([choice.value for choice in legal], question.least)
        name = self.dice.choice(legal).value
        return [name] if question.listed else name

    def is_armour(self, item):
        kind = self.referee.rules.items.get(item)
        return bool(kind and kind.worn)

    def wanted_types(self, legal):
        rules = self.referee.rules
        types = rules.fighter_type_index[self.gang.type].values()
        if self.gang.leader:  # A new gang's ratios are judged only once it is whole.
            types = [kind for kind in types if not out_of_ratio(self.gang, rules, kind)]
        category = {kind.name: kind.category for kind in types}
        wanted = ["ganger"] * 6 + ["juve", "juve", "prospect", "champion", "champion"]
        wanted += ["hired-gun", "hanger-on", "special"] * (self.step != "Fighters")
        if self.step == "Fighters":
            wanted = ["champion"] if len(self.gang.roster) == 4 else wanted[:-2]
        pick = self.dice.choice(wanted) if self.gang.leader else "leader"
        for one in (pick, "ganger", "juve"):
            if found := [choice for choice in legal if category.get(choice.value) == one]:
                return found
        return []

    def number(self, question, key):
        if key == "extra_xp":
            return self.dice.randint(1, 3)
        if self.step == "Rewards" and self.referee.state.progress.phase == "downtime":
            return None
        if key == "reputation":
            return self.dice.choice([-1, 1, 1, 2, 2, 3])
        entry = self.entry_at(question.path) if self.step != "Rewards" else {}
        if "ransom" in entry:
            name = entry["ransom"].rpartition("/")[2]
            owner = next(captive.gang for captive in self.gang.captives if captive.name == name)
            return min(owner.credits, 40)
        if "action" in entry or self.step == "Trade":
            amount = min(self.gang.credits, 10 * self.dice.randint(1, 5))
            gifts = self.entry_at(question.path[:-1]) if self.step == "Trade" else []
            given = [gift.get("credits") for gift in gifts]
            # The same gift twice would be taken for a line that was copied.
            return next((less for less in range(amount, 0, -1) if less not in given), amount)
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
                return not offer.entry
            if "for nothing" in offer.label:
                return 0.9 * (len(gang.roster) < MOST_FIGHTERS)
            if offer.entry:
                price = int(offer.label.rpartition(" ")[2])
                return 0.5 * (gang.credits > max(300, price) and len(gang.roster) < MOST_FIGHTERS)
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
        if key == "give":
            return usual * (gang.credits > 0 and already < 4)
        if key == "sell":
            return 0.9 if len(gang.stash) > 8 else 0.1
        if key == "claim":
            return 0.3 * (not already)
        if key == "items":
            return 0.08
        if verb == "Medical":
            return usual * (gang.credits >= DEAREST_DOC)
        if verb in ("Take", "Pay"):
            return usual * (gang.credits >= SPARE)
        if key == "actions" and verb == "Buy":
            return usual * (gang.credits >= SPARE and len(gang.roster) < MOST_FIGHTERS)
        if verb == "Pillage" and self.referee.rules.territories[offer.entry["pillage"]].home:
            return 0.2
        if key == "sets":
            named = (f for f in gang.roster if f.name == offer.entry.get("fighter"))
            fighter = next(named, gang.roster[-1])
            if verb == "Drop":  # With no set, a demoted fighter may have too many weapons.
                return usual * may_have_sets(fighter, self.referee.rules)
            has_more_than_armour = not all(self.is_armour(item.name) for item in fighter.gear)
            return usual * (has_more_than_armour and already < 4)
        if verb == "Discard":
            holder = next((f for f in gang.roster if f.name == offer.entry.get("from")), None)
            return 0.9 * (len(holder.gear) > 6 if holder else len(gang.stash) > 8)
        if verb in ("Gain", "Steal"):
            room = len(gang.territories) < MOST_TERRITORIES
            return usual * room * (2 if offer.entry.get("gain") else 1)
        return usual * (already < 4)
