"""Ledger entries in plain words."""

from itertools import groupby

from gangwar.engine import ledger
from gangwar.engine.ledger import Entry, Event
from gangwar.engine.state import Fighter, Injury
from gangwar.names import both
from gangwar.schema.fighters import STATS, better, show_category, show_stat

_OUTCOMES = {"win": "Won the battle.", "draw": "Drew the battle.", "loss": "Lost the battle."}
_DEPARTURES = {"dead": "died", "retired": "retired", "sold": "was sold", "left": "left the gang"}


def tell(entry: Entry) -> str:
    """What happened, from the point of view of the entry's gang; nothing for mere bookkeeping."""
    event = entry.event
    return (
        _of_gang(event, entry)
        or _of_fighter(event, entry)
        or _of_belongings(event, entry)
        or _of_gang_war(event, entry)
    )


def dice(entry: Entry) -> str:
    """Such as `D6: 2, 5, 6` or `D6: 5; D3: 2`."""
    runs = groupby(entry.dice, key=lambda thrown: thrown[0])
    return "; ".join(f"{die}: {', '.join(str(face) for _, face in run)}" for die, run in runs)


def fighters_in(entry: Entry) -> list[Fighter]:
    """Whose careers an entry belongs to."""
    event = entry.event
    if isinstance(event, ledger.Experience):
        return [fighter for fighter, _ in event.gains]
    found = (getattr(event, role, None) for role in ("fighter", "holder", "giver"))
    return list(dict.fromkeys(one for one in found if isinstance(one, Fighter)))


def effects(injury: Injury) -> str:
    """Such as `BS 1 worse`."""
    changes = [
        f"{stat} {abs(change)} {'better' if change * better(stat) > 0 else 'worse'}"
        for stat, change in injury.changes.items()
    ]
    changes += [f"gains {injury.skill}"] if injury.skill else []
    changes += [f"against {injury.against}"] if injury.against else []
    return ", ".join(changes)


def _of_gang(event: Event, entry: Entry) -> str:
    match event:
        case ledger.Founded():
            return "Joined the campaign."
        case ledger.Credits(amount, reason):
            verb = "Paid" if amount < 0 else "Gained"
            what = f"{verb} {abs(amount)} credits" if amount else "No credits changed hands"
            return f"{what}{(' for ' if amount < 0 else ': ') + reason if reason else ''}."
        case ledger.Reputation(0):
            return "Had no Reputation left to lose."
        case ledger.Reputation(change):
            return f"{'Gained' if change > 0 else 'Lost'} {abs(change)} Reputation."
        case ledger.Fought(outcome):
            return _OUTCOMES[outcome]
        case ledger.RecordAdjusted(wins, draws, losses):
            return f"Its record changed by {wins:+} won, {draws:+} drawn and {losses:+} lost."
        case ledger.LeftOpen():
            return "This side is unfinished."
        case ledger.Noted(text):
            return text
        case ledger.Withdrew():
            return "Withdrew from the campaign."
    return ""


def _of_gang_war(event: Event, entry: Entry) -> str:
    match event:
        case ledger.Passed():
            return "Passed on its Apotheosis battle."
        case ledger.TieBroken(order):
            return f"A full tie is settled in this order: {both(gang.name for gang in order)}."
        case ledger.PhaseBegan("apotheosis"):
            return "Apotheosis began."
        case ledger.PhaseBegan("showdown", () | (_,)):
            return "The Showdown is next, once there are two Top Dogs."
        case ledger.PhaseBegan("showdown", dogs):
            return f"The Showdown is set, for {both(gang.name for gang in dogs)}."
        case ledger.PhaseBegan():
            return f"{entry.gang.name} became Overlord of the Sector."
    return ""


def _of_fighter(event: Event, entry: Entry) -> str:
    match event:
        case ledger.Joined(fighter, role, paid=fee):
            return (
                f"{fighter.name} joined ({role}){'' if fee is None else f', for a fee of {fee}'}."
            )
        case ledger.Owned(fighter, owner):
            return f"{fighter.name} belongs to {owner.name}."
        case ledger.StatusChanged(fighter, _, "captive", captor) if captor:
            return f"{fighter.name} was taken captive by {captor.name}."
        case ledger.StatusChanged(fighter, was, "active"):
            return f"{fighter.name} {'was freed' if was == 'captive' else 'rejoined the gang'}."
        case ledger.StatusChanged(fighter, _, status):
            return f"{fighter.name} {_DEPARTURES[status]}."
        case ledger.Recast(fighter, category, kind):
            role = (
                "Leader"
                if category == "leader"
                else f"a {kind.name if kind else show_category(category)}"
            )
            return f"{fighter.name} became {role}."
        case ledger.Experience(gains):
            by_amount = groupby(sorted(gains, key=lambda gain: -gain[1]), key=lambda gain: gain[1])
            return " ".join(
                f"{both(f.name for f, _ in run)} {'lost' if xp < 0 else 'gained'} {abs(xp)} XP."
                for xp, run in by_amount
            )
        case ledger.Advanced(fighter, (name, xp, value)):
            what = f"improved {STATS[name]}" if name in STATS else f"learnt {name}"
            return f"{fighter.name} {what}{f' for {xp} XP' if xp else ''}, adding {value} in value."
        case ledger.SkillsChanged(fighter, added, removed):
            return f"{fighter.name} {'knows' if added else 'lost'} {both(added or removed)}."
        case ledger.StatsSet(fighter, stats):
            return f"{fighter.name} has {both(f'{s} {show_stat(s, v)}' for s, v in stats.items())}."
        case ledger.Revalued(fighter, change):
            return f"{fighter.name}'s value changed by {change:+}."
        case ledger.Injured(fighter, injury):
            return (
                f"{fighter.name}: {injury.name}{f' ({said})' if (said := effects(injury)) else ''}."
            )
        case ledger.Healed(fighter, injury):
            return f"{fighter.name} is rid of {injury.name}."
        case ledger.Recovery(fighter, begins):
            return f"{fighter.name} {'went into' if begins else 'came out of'} Recovery."
        case ledger.Critical(fighter, begins):
            return f"{fighter.name} {'will die without the Doc' if begins else 'pulled through'}."
        case ledger.Bounty(fighter, None):
            return f"The bounty on {fighter.name} was lifted."
        case ledger.Bounty(fighter, amount):
            return f"{fighter.name} is wanted, for {amount} credits."
        case ledger.ForHire(fighter, True):
            return f"{fighter.name} is for hire."
    return ""


def _of_belongings(event: Event, entry: Entry) -> str:
    match event:
        case ledger.ItemGained(item, holder):
            return f"{item.name} went to {holder.name if holder else 'the Stash'}."
        case ledger.ItemLost(item, holder):
            return f"{holder.name} lost {item.name}." if holder else f"{item.name} left the Stash."
        case ledger.ItemMoved(item, giver, holder):
            ends = (fighter.name if fighter else "the Stash" for fighter in (giver, holder))
            return f"{item.name} went from {' to '.join(ends)}."
        case ledger.TerritoryGained(territory, giver):
            name = f"{territory.name} ({territory.item})" if territory.item else territory.name
            return f"Took over {name} from {giver.name}." if giver else f"Gained {name}."
        case ledger.TerritoryLost(territory, taker):
            return f"Lost {territory.name}{f' to {taker.name}' if taker else ''}."
        case ledger.Pillaged(territory, begins):
            state = "was pillaged, and is out of use" if begins else "is back in use"
            return f"{territory.name} {state}."
        case ledger.DeckChanged(added, removed):
            return f"The Tactics deck {'gained' if added else 'lost'} {both(added or removed)}."
    return ""
