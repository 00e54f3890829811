"""The file with which a gang endures into the next N26 campaign."""

from gangwar.engine.formats.n26.composition import heirs
from gangwar.engine.model.state import Fighter, Gang
from gangwar.engine.replay.campaign import Campaign
from gangwar.engine.rules.fighters.traits import gang_upgrades
from gangwar.names import both
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.views.blanks.lines import Block
from gangwar.views.blanks.successors import Successor, listing, with_veterans
from gangwar.views.blanks.veterans import veteran_entry


def enduring(campaign: Campaign, gang: Gang, triumphs: list[str], rules: Ruleset) -> Successor:
    """The old Leader retires, and the heir leads the most seasoned whom the purse allows."""
    successor = with_veterans(campaign, gang, rules, rules.starting_credits)
    entries = {f: veteran_entry(f, rules) | {"veteran": True} for f in gang.roster}
    old_leader, heir = gang.leader, next(iter(heirs(gang, campaign.rules)), None)
    if old_leader and heir:
        entries[heir] = _as_leader(entries[heir], gang, campaign.rules)
        del entries[old_leader]
        for pet in (fighter for fighter in entries if fighter.owner is old_leader):
            entries[pet]["owner"] = None
        successor.notes.append(f"{old_leader.name} has retired, and {heir.name} leads.")
    leader = heir if old_leader and heir else old_leader
    # A benefit that wants a roll is left for the player to take up.
    ready = [name for name in triumphs if _needs_no_roll(name, rules)]
    if not old_leader or heir:
        successor.file["enduring"] = {"triumph": ready[0]} if ready else {}
    successor.purse = rules.starting_credits + sum(rules.benefits[n].credits for n in ready[:1])
    taken = _affordable(list(entries), leader, successor.purse, rules)
    successor.file["fighters"] = [entries[fighter] for fighter in taken]
    successor.spare = [entry for fighter, entry in entries.items() if fighter not in taken]
    if triumphs:
        successor.notes.append(f"It takes the benefit of one Triumph, and won {both(triumphs)}.")
    successor.notes += listing("Territories given up", (t.name for t in gang.territories))
    successor.notes.append("Roll its `starting_territory` and its `tactics` afresh.")
    return successor


def _needs_no_roll(triumph: str, rules: Ruleset) -> bool:
    benefit = rules.benefits.get(triumph)
    return benefit is not None and not benefit.territory


def _as_leader(entry: Block, gang: Gang, rules: Ruleset) -> Block:
    """The heir's entry as Leader, with what the old Leader chose for the whole gang."""
    chosen = [taken.name for taken in gang_upgrades(gang, rules)]
    shared = {name for group in rules.upgrades.values() if group.shared for name in group.options}
    own = [one for one in entry["upgrades"] or () if one["name"] not in shared]
    return entry | {"category": "leader", "upgrades": [*chosen, *own] or None}


def _affordable(
    veterans: list[Fighter], leader: Fighter | None, purse: int, rules: Ruleset
) -> list[Fighter]:
    """The Leader, and then Gangers and Prospects, whom no rule of composition limits."""
    followers = [f for f in veterans if f.category in ("ganger", "prospect") and f is not leader]
    factions = [name for rule in rules.special_rules.values() for name in rule.factions]
    others = tuple(name for name in factions if leader and not leader.type.is_a((name,)))
    kin = [fighter for fighter in followers if not fighter.type.is_a(others)]
    taken = []
    for fighter in filter(None, (leader, *sorted(kin, key=lambda f: -f.xp))):
        if fighter.value <= purse:
            taken.append(fighter)
            purse -= fighter.value
    return taken
